// The whole table at a glance: life, hands, buildup and cores, and what everything does.

import { Button, Dialog, Name } from "../../shell/parts.js";
import { seatOrder } from "../../shell/seats.js";
import { html, useLayoutEffect, useRef, useState } from "../../shell/view.js";
import { count, plain } from "../../shell/words.js";
import { Card, Reading } from "./card.js";
import { nameOf, teamOf, withId } from "./catalogue.js";
import { Finish, chargeOf } from "./centre.js";
import { Element } from "./elements.js";
import { KEYS } from "./keys.js";
import { Portrait } from "./portrait.js";
import { Life, statesOf } from "./wizards.js";

const Facts = ({ facts }) =>
  html`<dl class="sg-facts">
    ${facts.map(([name, text]) => html`<div><dt>${name}</dt><dd>${text}</dd></div>`)}
  </dl>`;

const More = ({ title, children }) =>
  html`<details class="sg-more"><summary>${title}</summary>${children}</details>`;

/** `about` is the seat whose details are open. `finishShowing` is the face of the last finish. */
export function Overview({ match, view, cards, about, finishShowing, onClose }) {
  const { singularity, last_finish, showing } = view;
  const [read, setRead] = useState(null);
  const wizards = useRef(null);
  useLayoutEffect(() => {
    wizards.current.querySelector("[open]")?.scrollIntoView({ block: "nearest" });
  }, []);
  const blasts = cards.detonations
    .filter(({ cast, onto }) => view.elements.includes(cast) && view.elements.includes(onto))
    .map(({ name, cast, onto, strengths }) => [
      `${name}: ${plain(cast)} onto ${plain(onto)}`,
      `From a small charge: ${strengths[0].text} From a nuke: ${strengths.at(-1).text}`,
    ]);
  const elements = view.elements.map((id) => [
    html`<${Element} element=${id} />`,
    withId(cards.elements, id).text,
  ]);
  const rules = match.options.extra_rules.map((id) => withId(cards.extra_rules, id));
  const wizard = (seat) =>
    html`<${About} ...${{ match, view, cards, seat }} open=${seat === about} onRead=${setRead} />`;
  return html`<${Dialog} title="Table overview" onClose=${onClose}>
    <div class="stack sg-overview">
      <p>
        <${Element} element=${singularity.element} /> ${chargeOf(singularity)}, with a buildup of
        ${" "}${singularity.buildup}. The singularity holds ${count(singularity.count, "card")}.
      </p>
      ${rules.length > 0 && html`<${Facts} facts=${rules.map(({ name, text }) => [name, text])} />`}
      <div ref=${wizards}>${seatOrder(match).map(wizard)}</div>
      <div>
        ${last_finish &&
        html`<${More} title="The last finish">
          <${Finish} ...${{ match, cards }} finish=${last_finish} showing=${finishShowing} />
        <//>`}
        <${More} title="Elements and detonations"><${Facts} facts=${[...elements, ...blasts]} /><//>
        <${More} title="Controls"><${Facts} facts=${KEYS} /><//>
      </div>
    </div>
    <${Button} kind="primary" onClick=${onClose}>Close<//>
    ${read &&
    html`<${Reading} ...${{ cards, showing }} card=${read} onClose=${() => setRead(null)} />`}
  <//>`;
}

function About({ match, view, cards, seat, open, onRead }) {
  const sitter = view.seats[seat];
  const wizard = withId(cards.wizards, sitter.wizard);
  const held = (kind) => sitter[kind].map((id) => withId(cards[kind], id));
  const power = (id) => [`${wizard[id].name} (${plain(id)}, ${wizard[id].cost})`, wizard[id].text];
  const facts = [
    [wizard.name, match.seats[seat].kind !== "human" && `A ${wizard.temperament}.`],
    ...["power", "super_power"].map(power),
    ...["cores", "skills", "consumables"].flatMap(held).map(({ name, text }) => [name, text]),
  ];
  const chips = [
    `${sitter.cards} of ${sitter.hand_limit} cards`,
    `Meter ${sitter.meter}`,
    teamOf(match.options, seat),
    ...statesOf(view, seat),
    ...held("cores").map(({ name }) => name),
  ];
  const seen = (card) =>
    html`<li>
      <button type="button" class="sg-pick" onClick=${() => onRead(card)}>
        <${Card} cards=${cards} card=${card} showing=${view.showing} />
      </button>
    </li>`;
  return html`<details class="sg-about" open=${open}>
    <summary>
      <${Portrait} wizard=${wizard} mood=${sitter.mood} />
      <b><${Name}>${nameOf(match, seat, cards)}<//></b>
      <${Life} sitter=${sitter} />
      <span class="chips">${chips.map((it) => it && html`<span class="chip">${it}</span>`)}</span>
    </summary>
    ${sitter.known.length > 0 &&
    html`<p><b>Seen in this hand.</b> <span class="muted">Tap a card to read it.</span></p>
      <ul class="sg-row" aria-label="Seen in this hand">${sitter.known.map(seen)}</ul>`}
    <${Facts} facts=${facts} />
  </details>`;
}
