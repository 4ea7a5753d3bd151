// The drops that are open, to whoever asks first.

import { hasProgress } from "../../account/progress.js";
import { useAction, useLoad, useTick, useTimer } from "../../shell/hooks.js";
import { Icon } from "../../shell/icons.js";
import { Button, Loaded, Problem } from "../../shell/parts.js";
import { Proof } from "../../shell/proof.js";
import { BRIEFLY, client, take } from "../../shell/session.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../shell/view.js";
import { minutes } from "../../shell/words.js";
import { DrawnCard } from "./card.js";

const POLL_MS = 2000;
const MOST_SHOWN = 12;
const MOSTLY = 0.5;

/** `called` is the drop that the player has just called, if any. */
export function Drops({ game, me, cards, called }) {
  const open = useLoad(
    async (call) => {
      const drops = await take(game.api.shop.drops(call), MOST_SHOWN);
      const others = drops.filter(({ id }) => id !== called?.id);
      const isOpen = called?.open_until_ms > client.nowMs();
      // Oldest first, so that a new drop does not move a button from under a finger.
      return [...(isOpen ? [await game.api.shop.find(called.id, call)] : []), ...others.reverse()];
    },
    [called],
  );
  useTimer(open.reload, open.value ? POLL_MS : null, [open.value]);
  const draw = (drop) =>
    html`<${Drop}
      key=${drop.id}
      ...${{ game, me, cards, drop }}
      isCalled=${drop.id === called?.id}
      reload=${open.reload}
    />`;
  const none = html`<div class="note">
    <h2>No drop just now</h2>
    <p class="muted">When anybody calls one, it lands here.</p>
  </div>`;
  const [section, [isInView, setInView]] = [useRef(null), useState(true)];
  useLayoutEffect(() => {
    const notice = (entries) => setInView(entries.at(-1).intersectionRatio >= MOSTLY);
    const watcher = new IntersectionObserver(notice, { threshold: MOSTLY });
    watcher.observe(section.current);
    return () => watcher.disconnect();
  }, []);
  // The section never shrinks, or a tap meant for a drop that has just closed could buy a pack.
  useLayoutEffect(() => {
    if (open.value) section.current.style.minHeight = `${section.current.offsetHeight}px`;
  }, [open.value]);
  const canGrab = open.value?.some((drop) => drop.cards.some(({ player_id }) => !player_id));
  const show = () => section.current.scrollIntoView();
  return html`
    <section ref=${section} class="trio-drops" aria-label="Open drops">
      ${open.value || open.error
        ? html`<${Loaded} from=${open}>${(drops) => (drops.length ? drops.map(draw) : none)}<//>`
        : none}
    </section>
    ${canGrab &&
    !isInView &&
    html`<${Button} kind="primary docked trio-to-drops" icon="gift" onClick=${show}>
      A drop is open!
    <//>`}
  `;
}

function Drop({ game, me, cards, drop, isCalled, reload }) {
  useTick(500);
  const { run, busy, error } = useAction();
  const heading = useRef(null);
  useLayoutEffect(() => {
    if (!isCalled) return;
    heading.current.focus({ preventScroll: true });
    heading.current.closest(".felt").scrollIntoView({ block: "nearest" });
  }, []);
  const leftMs = drop.open_until_ms - client.nowMs();
  function prize({ card, player_id }, index) {
    const claim = () =>
      run(async () => {
        await game.api.shop.claim(drop.id, index, BRIEFLY).finally(reload);
        hasProgress.set(true);
      });
    const fate = player_id ? (player_id === me.id ? "Yours!" : "Taken") : leftMs <= 0 && "Too late";
    return html`<li>
      <${DrawnCard} cards=${cards} id=${card} />
      <${Button}
        kind=${classes("small", !fate && "primary", player_id === me.id && "mine")}
        busy=${busy || Boolean(fate)}
        onClick=${claim}
      >
        ${fate || "Grab"}<span class="unseen"> ${cards.byId.get(card)?.name ?? card}</span>
      <//>
    </li>`;
  }
  return html`<div class="felt stack centred">
    <div class="row">
      <h2 ref=${heading} tabindex="-1">${drop.player_id === me.id ? "Your drop" : "A drop"}</h2>
      <span class="chip clock" role="timer"><${Icon} name="clock" />${minutes(leftMs)}</span>
    </div>
    <ul class="trio-slots">${drop.cards.map(prize)}</ul>
    <${Problem} error=${error} />
    <div class="row"><${Proof} id=${drop.id} /></div>
  </div>`;
}
