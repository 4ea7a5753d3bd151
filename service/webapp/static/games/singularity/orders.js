// What the table is waiting for, the choices that a picked card needs, and the buttons.

import { Pinned } from "../../shell/in-view.js";
import { Button } from "../../shell/parts.js";
import { classes, html } from "../../shell/view.js";
import { count, listed, plain } from "../../shell/words.js";
import { Card } from "./card.js";
import { cardName, elementAfter, readCard, withId } from "./catalogue.js";
import { Element } from "./elements.js";
import { Row } from "./hand.js";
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
  if (turn.kind === "pick") {
    const title = [`Pick a card ${PICKS[choice.to]} `, named(table, choice.other)];
    return [title, `Tap one to read it, and then press ${plain(choice.to)}.`];
  }
  if (turn.kind === "answer") {
    const [source, target] = [attack.source, attack.target].map((seat) => named(table, seat));
    const canAnswer = legal.answers.length > 0 || legal.free_counter;
    if (attack.target === match.seat) {
      const advice = canAnswer ? "Answer it, or take it" : "You have no answer";
      return [[source, " attacks you!"], [advice, ": ", harmOf(attack), "."]];
    }
    const advice = canAnswer ? "You may counter it for them." : "You have no counter for it.";
    const harm = [" If it lands, ", target, " will ", harmOf(attack), "."];
    return [[source, " attacks your partner!"], [advice, harm]];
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

/** What a picked card does. An Ability also tells the skill that it will fire. */
function textOf(card, { view, cards, intent }) {
  const { text } = readCard(cards, card).spell[view.showing];
  const skill = withId(cards.skills, intent.skill);
  return skill ? `${text} ${skill.name}: ${skill.text.split("Ability: ").at(-1)}` : text;
}

export function Ask(table) {
  const { view, cards, turn, intent, onRead } = table;
  const [title, advice] = askOf(table);
  const lead = turn?.kind === "pick" ? null : intent.picked[0];
  const card = intent.chosen ?? lead?.card;
  const needsTarget = intent.offer && intent.targets.length > 0 && intent.target === undefined;
  let line = advice;
  if (card && !intent.using) {
    line = html`<b>${cardName(cards, card, view.showing)}. </b>${textOf(card, table)}${" "}
      <button type="button" class="sg-link" onClick=${() => onRead(card)}>Both faces</button>`;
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
        aria-pressed=${card === intent.chosen}
        onClick=${() => intent.choose({ chosen: card })}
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
  const followers = intent.picked.slice(1).map(({ card }) => card);
  const endsAs =
    intent.offer && followers.length > 0 && elementAfter(cards, intent.element, followers);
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
    ${endsAs && html`<p>The set ends as <${Element} element=${endsAs} /></p>`}
    ${intent.skills.length > 1 &&
    html`<div class="chips" role="group" aria-label="Skill to fire">${intent.skills.map(skill)}</div>`}
  </div>`;
}

/** A button that keeps its place, and the focus, while it has nothing to `run`. */
export const Order = ({ kind = "", shortcut, run, children, ...rest }) =>
  html`<${Button} kind="small ${kind}" busy=${!run} onClick=${run} ...${rest}>
    ${children}${shortcut && html`<kbd aria-hidden="true">${shortcut}</kbd>`}
  <//>`;

export function Orders(table) {
  const { match, view, turn, intent, scene, skip } = table;
  const isAnswer = turn?.kind === "answer";
  const cast = (intent.offer || intent.chosen) && intent.cast;
  const castLabel = turn?.kind === "pick" ? plain(view.choice.to) : "Cast";
  const passLabel = view.attack?.target === match.seat ? "Take it" : "Let it land";
  const mustPass = isAnswer && view.legal.answers.length === 0;
  const orders = isAnswer
    ? [
        [!mustPass && "primary", "Space", cast, "Answer"],
        intent.counter && ["", "F", intent.counter, "Free counter"],
        [mustPass && "primary", "Enter", intent.pass, passLabel],
      ]
    : [
        scene ? ["", "Space", skip, "Skip ahead"] : ["primary", "Space", cast, castLabel],
        ["", "D", intent.draw, "Draw"],
        ["", "Enter", intent.pass, "End turn"],
      ];
  const draw = ([kind, shortcut, run, label]) =>
    html`<${Order} kind=${kind || ""} ...${{ shortcut, run }} data-repeats=${label === "Draw" || null}>
      ${label}
    <//>`;
  const [title] = askOf(table);
  return html`<${Pinned} edge="bottom" class="sg-orders">
    <b class=${classes("sg-cue", turn && `sg-cue-${turn.kind}`)} aria-hidden="true">${title}</b>
    ${orders.filter(Boolean).map(draw)}
  <//>`;
}
