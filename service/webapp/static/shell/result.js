// How a match ended: who won, the cards that moved, ratings and rewards.

import { hasProgress } from "../account/progress.js";
import { SaveOffer } from "../account/saving.js";
import { useFocus } from "./hooks.js";
import { Icon } from "./icons.js";
import { Name } from "./parts.js";
import { BackToInvitation } from "./postponed.js";
import { path } from "./router.js";
import { BlockOrReport } from "./safety.js";
import { Who, tagIfNeeded } from "./seats.js";
import { classes, html, useEffect } from "./view.js";
import { amountOf, listed, plain, whyUnrated } from "./words.js";

const UNPAID = {
  daily_limit: "you have had today's rewards",
  same_rival: "you were paid for this rival today",
};
const STOPPED = {
  void: ["This match was called off", "It has no result, and no card has moved."],
  quarantined: ["This match is on hold", "It failed its check, so no card moves. Come back later."],
};

/**
 * `takesFocus` where the result has just happened. A match that `isPairing` of a tournament has
 * no rematch. Its children are what to do next.
 */
export function Result({ game, match, cards, takesFocus, isPairing, children }) {
  const heading = useFocus([]);
  const { result, seat } = match;
  const isMine = seat !== null;
  const canRematch = match.seats.length === 2 && !isPairing && game.isOffered;
  useEffect(() => void (isMine && hasProgress.set(true)), []);
  const rivals = match.seats
    .filter(({ player_id }, at) => player_id && at !== seat)
    .map(({ player_id: id, name, tag }) => ({ id, name, tag }));
  const isWon = Boolean(result?.winners.includes(seat ?? result.winners[0]));
  const [title, says] = result
    ? [headline(game, match, cards), game.reasons[result.reason] ?? `${plain(result.reason)}.`]
    : (STOPPED[match.status] ?? STOPPED.quarantined);
  return html`<section class=${classes("panel stack centred result", isWon && "won")}>
    <span class="medal"><${Icon} name=${isWon ? "trophy" : result ? "cards" : "alert"} /></span>
    <h2 ref=${takesFocus ? heading : null} tabindex="-1">${title}</h2>
    <p>${says}</p>
    ${result &&
    html`
      ${game.Summary && html`<${game.Summary} match=${match} cards=${cards} />`}
      <${Moved} game=${game} match=${match} cards=${cards} />
      <${Earned} result=${result} seat=${seat} canRematch=${canRematch} />
    `}
    ${isMine && html`<${BackToInvitation} />`}
    ${children}
    ${isMine && html`<${SaveOffer} /><${BlockOrReport} people=${rivals} matchId=${match.id} />`}
  </section>`;
}

function headline(game, match, cards) {
  const { winners } = match.result;
  if (winners.length === 0) return "It's a draw";
  if (winners.includes(match.seat)) return winners.length > 1 ? "Your team wins!" : "You win!";
  const nameOf = (seat) => game.nameOf?.(match, seat, cards) ?? match.seats[seat].name;
  const named = (seat) => html`<${Name} tag=${tagIfNeeded(match, seat)}>${nameOf(seat)}<//>`;
  const names = listed(winners.map(named));
  return html`${names} ${winners.length > 1 ? "win" : "wins"}`;
}

function Moved({ game, match, cards }) {
  const { transfers } = match.result;
  if (transfers.length === 0) {
    return game.keeps && html`<p class="muted">No cards changed hands.</p>`;
  }
  const verb = match.status === "settled" ? "won" : "will get";
  return [...new Set(transfers.map(({ to }) => to))].map(
    (seat) => html`
      <h3><${Who} match=${match} seat=${seat} /> ${verb} these cards</h3>
      <ul class="moved">
        ${transfers
          .filter(({ to }) => to === seat)
          .map(({ copy, card: id }) => {
            const card = cards.byId.get(id);
            const face = game.Card && card ? html`<${game.Card} card=${card} />` : id;
            return html`<li><a href=${path`/copies/${copy}`}>${face}</a></li>`;
          })}
      </ul>
    `,
  );
}

const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

function Earned({ result: { ratings, rewards }, seat, canRematch }) {
  const rating = ratings?.find((it) => it.seat === seat);
  const change = rating && rating.after - rating.before;
  const moved = change ? signed(change) : "no change";
  return html`
    ${rating?.rated && html`<p>Your rating is <b>${rating.after}</b> (${moved})</p>`}
    ${rating?.rated && canRematch && html`<p class="muted">A rematch will not be rated.</p>`}
    ${rating?.why_not && html`<p class="muted">${whyUnrated(rating.why_not)}</p>`}
    ${rewards
      ?.filter((it) => it.seat === seat)
      .map(({ amount, currency, why_not }) =>
        why_not
          ? html`<p class="muted">No ${currency}: ${UNPAID[why_not] ?? plain(why_not)}.</p>`
          : html`<p>You earned <b>${amountOf({ amount, currency })}</b>.</p>`,
      )}
  `;
}
