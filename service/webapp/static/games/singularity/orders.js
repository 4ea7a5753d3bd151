// What the table is waiting for, the choices that a picked card needs, and the buttons.

import { Button } from "../../shell/parts.js";
import { classes, html } from "../../shell/view.js";
import { count, listed, plain } from "../../shell/words.js";
import { Card } from "./card.js";
import { Element } from "./elements.js";
import { Row } from "./hand.js";
import { cardName, readCard, withId } from "./lore.js";
import { harmOf, named } from "./words.js";

const PICKS = { give: "to give to", trade: "to trade with", take: "to take from" };
const LACKS = {
  card: "Pick a card first.",
  fit: "That does not fit. The cards that do are lit.",
  target: "Choose a wizard to aim it at.",
};

/** A heading, and a line of advice. */
function askOf(table) {
  const { match, view, turn, intent, scene } = table;
  const { attack, block, choice, legal } = view;
  if (!turn) {
    const [prompt] = match.prompts;
    if (view.seats[match.seat]?.out) return ["You are out"];
    return [scene || !prompt ? "The wizards are casting…" : ["Waiting for ", named(table, prompt.seat)]];
  }
  if (turn.kind === "pick") return [[`Pick a card ${PICKS[choice.to]} `, named(table, choice.other)]];
  if (turn.kind === "answer") {
    const title = [named(table, attack.source), " attacks ", named(table, attack.target), "!"];
    const canAnswer = legal.answers.length > 0 || legal.free_counter;
    const advice = canAnswer ? "Answer it, or take it" : "You have no answer";
    return [title, [advice, ": ", harmOf(attack), "."]];
  }
  if (intent.using) return [`${intent.using.name}: choose a wizard`];
  if (block) {
    const through = listed(block.through.filter((it) => view.elements.includes(it)).map(plain));
    const price = block.penalty > 0 && ` Otherwise you draw ${count(block.penalty, "card")}.`;
    return ["You are blocked", ["Only ", through, " get through.", price]];
  }
  if (legal.casts.length > 0) return ["Your turn", "Pick a lit card, or several of one number."];
  const ways = [legal.draw && "draw", legal.end_turn && "end your turn"].filter(Boolean);
  return ["Your turn", `Nothing fits, so ${ways.join(" or ")}.`];
}

export function Ask(table) {
  const { view, cards, turn, intent, onRead } = table;
  const [title, advice] = askOf(table);
  const [lead] = intent.picked;
  const needsTarget = intent.offer && intent.targets.length > 0 && intent.target === undefined;
  let line = advice;
  if (lead && !intent.using) {
    const { text } = readCard(cards, lead.card).spell[view.showing];
    line = html`<b>${cardName(cards, lead.card, view.showing)}. </b>${text}${" "}
      <button type="button" class="sg-link" onClick=${() => onRead(lead.card)}>Both faces</button>`;
  }
  const lack = intent.lack ?? (turn && lead && !intent.offer ? "fit" : needsTarget && "target");
  return html`<div class=${classes("sg-ask", turn && `sg-ask-${turn.kind}`)}>
    <div role="status">
      <h2>${title}</h2>
      <p>${line} ${lack && html`<b class="sg-lack">${LACKS[lack]}</b>`}</p>
    </div>
    ${turn?.kind === "pick" && html`<${Picks} ...${table} />`}
  </div>`;
}

function Picks({ view: { legal, showing }, cards, intent, onRead }) {
  const draw = (card) =>
    html`<li>
      <button
        type="button"
        class="sg-pick sg-lit"
        onClick=${() => intent.take(card)}
        onContextMenu=${(event) => (event.preventDefault(), onRead(card))}
      >
        <${Card} ...${{ cards, card, showing }} />
      </button>
    </li>`;
  return html`<ul class="sg-row" aria-label="Cards to pick from">${legal.picks.map(draw)}</ul>`;
}

export function Choices({ view, cards, intent, onRead }) {
  const option = (name, value, inside) =>
    html`<button
      type="button"
      class="sg-option"
      aria-pressed=${intent[name] === value}
      onClick=${() => intent.choose({ [name]: value })}
    >
      ${inside}
    </button>`;
  function element(id) {
    const blast = withId(cards.detonations, view.legal.detonations[id]);
    return option("element", id, html`<${Element} element=${id}>${blast && `: ${blast.name}!`}<//>`);
  }
  const skill = (id) =>
    option("skill", id, html`<span class="sg-element">${withId(cards.skills, id).name}</span>`);
  return html`<div class="sg-choices">
    ${intent.picked.length > 1 &&
    html`<${Row}
      label="Your set, first card first"
      cards=${cards}
      showing=${view.showing}
      items=${intent.picked}
      stateOf=${() => ({})}
      onPick=${intent.pick}
      onMove=${intent.reorder}
      onRead=${onRead}
    />`}
    ${intent.elements.length > 1 &&
    html`<div class="chips" role="group" aria-label="Cast it as">${intent.elements.map(element)}</div>`}
    ${intent.skills.length > 1 &&
    html`<div class="chips" role="group" aria-label="Skill to fire">${intent.skills.map(skill)}</div>`}
  </div>`;
}

/** A button that keeps its place, and the focus, while it has nothing to `run`. */
export const Order = ({ kind = "", shortcut, run, children, ...rest }) =>
  html`<${Button} kind="small ${kind}" busy=${!run} onClick=${run} ...${rest}>
    ${children}${shortcut && html`<kbd aria-hidden="true">${shortcut}</kbd>`}
  <//>`;

export function Orders({ view, turn, intent, scene, skip }) {
  const isAnswer = turn?.kind === "answer";
  const cast = intent.offer && intent.cast;
  const mustPass = isAnswer && view.legal.answers.length === 0;
  const orders = isAnswer
    ? [
        [!mustPass && "primary", "Space", cast, "Answer"],
        intent.counter && ["", "F", intent.counter, "Free counter"],
        [mustPass && "primary", "Enter", intent.pass, "Take it"],
      ]
    : [
        scene ? ["", "Space", skip, "Skip ahead"] : ["primary", "Space", cast, "Cast"],
        ["", "D", intent.draw, "Draw"],
        ["", "Enter", intent.pass, "End turn"],
      ];
  const draw = ([kind, shortcut, run, label]) =>
    html`<${Order} kind=${kind || ""} shortcut=${shortcut} run=${run}>${label}<//>`;
  return html`<div class="sg-orders">${orders.filter(Boolean).map(draw)}</div>`;
}

export function Powers({ match, view, cards, turn, intent }) {
  const sitter = view.seats[match.seat];
  const wizard = withId(cards.wizards, sitter.wizard);
  const isOpen = (usables, id) => turn && withId(usables, id);
  function power(id, shortcut) {
    const { name, text, cost } = wizard[id];
    const run = isOpen(view.legal.powers, id) && (() => intent.invoke(id, name));
    const title = `${plain(id)}, for ${cost} of the meter. ${text}`;
    return html`<${Order} kind="sg-power" ...${{ shortcut, run, title }}>${name}<//>`;
  }
  function consumable([id, { length }]) {
    const { name, text } = withId(cards.consumables, id);
    const run = isOpen(view.legal.consumables, id) && (() => intent.consume(id, name));
    return html`<${Order} key=${id} run=${run} title=${text}>
      ${name}${length > 1 && ` ×${length}`}
    <//>`;
  }
  return html`<div class="sg-powers" role="group" aria-label="Powers and consumables">
    ${power("power", "Q")}${power("super_power", "W")}
    ${[...Map.groupBy(sitter.consumables, (id) => id)].map(consumable)}
  </div>`;
}
