// The ways into a match, and what the player must agree to before each.

import { loadCode } from "../account/progress.js";
import { shared, useAction } from "./hooks.js";
import { Confirm, Name, Problem } from "./parts.js";
import { go, path } from "./router.js";
import { BRIEFLY, client, player, take } from "./session.js";
import { html, useState } from "./view.js";
import { changeWait, waitOf } from "./waits.js";
import { keepsSeats, listed } from "./words.js";

/**
 * The `{challenge, seat}` that the player accepted while a rival was away. Each retry signs these
 * terms, so that the service cannot substitute others that the player has not seen.
 */
export const agreed = shared(null);

export const sit = (matchId, how) => go(path`/match/${matchId}`, how);

/** A new guest's key is registered in the background, and a signed join must wait for it. */
async function awaitKey() {
  // If the code cannot be stored, they play unsigned. The join reports any other failure.
  if (!player.get()?.linked) await loadCode(BRIEFLY).catch(() => {});
}

export async function playAi(game, options) {
  sit((await game.api.playAi({ ...BRIEFLY, options })).id);
}

export async function joinQueue(game, options) {
  await awaitKey();
  const { place } = await game.api.queue({ ...BRIEFLY, options });
  if (place.match_id) sit(place.match_id);
  else go(path`/queue/${game.id}`);
}

/** With no `playerIds`, whoever is sent the link may accept. */
export async function invite(game, options, playerIds) {
  follow(await game.api.challenge({ ...BRIEFLY, options, invite: playerIds }));
}

/** If the rival's own offer cannot simply be accepted, its page asks the player, or waits. */
export async function rematch(game, table, options) {
  try {
    follow(await game.api.rematch(table, { ...BRIEFLY, options }));
  } catch (error) {
    if (!["options_differ", "rival_absent"].includes(error.code)) throw error;
    const rival = table.match.seats.find((it) => it.player_id !== player.get().id).player_id;
    const isTheirs = (it) => it.rematch_of === table.id && it.from === rival && it.seats === 2;
    const offer = (await take(client.challenges(BRIEFLY))).find(isTheirs);
    if (!offer) throw error;
    if (error.code === "rival_absent") agreed.set({ challenge: { ...offer, options } });
    follow({ challenge: offer });
  }
}

/** Goes where an Invitation leads: to its match, or to wait for one. */
function follow({ challenge }) {
  if (challenge.match_id) sit(challenge.match_id);
  else go(path`/challenge/${challenge.id}`);
}

/**
 * `join(options, work)` runs `work(options)`, after asking if it would end a wait, and if the
 * options name Keeps. Draw `outcome` near the button: it is the question, or what went wrong.
 */
export function useJoin(game) {
  const { run, busy, error } = useAction();
  const [question, setQuestion] = useState(null);
  async function ask(Question, props) {
    const isYes = await new Promise((answer) => {
      const answers = { onYes: () => answer(true), onClose: () => answer(false) };
      setQuestion(html`<${Question} game=${game} ...${props} ...${answers} />`);
    });
    setQuestion(null);
    return isYes;
  }
  async function attempt(options, work) {
    try {
      await changeWait(game.id, () => work(options));
    } catch (refusal) {
      // The first two refusals are no errors: they lead to what the player must finish first.
      if (refusal.code === "match_open") sit(refusal.matchId);
      else if (refusal.code === "replay_pending") go(path`/replay/${refusal.matchId}`);
      else if (refusal.code === "entry_changed") {
        if (!(await ask(ChangedEntry, { entry: refusal.entry }))) return;
        game.api.markEntryShown(refusal.entry);
        await attempt(options, work);
      } else if (refusal.code !== "cards_not_owned" || !game.Mend) throw refusal;
      else if (await ask(game.Mend, { options })) await attempt(options, work);
    }
  }
  const join = (options, work) =>
    run(async () => {
      const fault = game.faultIn?.(options);
      if (fault) throw new Error(fault);
      const wait = waitOf(game.id, await game.api.standing(BRIEFLY));
      if (wait && wait.href !== location.pathname && !(await ask(EndWait, wait))) return;
      if (options.stakes === "keeps" && !(await ask(Keeps))) return;
      if (options.stakes === "keeps" || options.rated) await awaitKey();
      await attempt(options, work);
    });
  return { join, busy, outcome: question ?? html`<${Problem} error=${error} />` };
}

const Keeps = ({ game, ...answers }) =>
  html`<${Confirm} title="Play for Keeps?" yes="Yes, play for Keeps" ...${answers}>
    <ul class="points">
      ${game.keeps.map((point) => html`<li>${point}</li>`)}
      <li>Once the cards are dealt, you cannot back out.</li>
    </ul>
  <//>`;

const ChangedEntry = ({ game, entry, ...answers }) =>
  html`<${Confirm} title="Play with these cards?" yes="Yes, play" ...${answers}>
    <p>Your cards were changed somewhere else.</p>
    ${game.Brings
      ? html`<${game.Brings} game=${game} entry=${entry} />`
      : html`<p class="note">${entry ? JSON.stringify(entry, null, 1) : "The usual cards"}</p>`}
  <//>`;

function EndWait({ challenge, onYes, onClose }) {
  const { id } = player.get();
  const isMaker = challenge?.from === id;
  const friends = isMaker ? challenge.seated.filter(({ player_id }) => player_id !== id) : [];
  const names = listed(friends.map(({ name }) => html`<${Name}>${name}<//>`));
  let loss = "You will lose your place in the queue.";
  if (isMaker) loss = "Your invitation will be taken back.";
  else if (challenge && keepsSeats(challenge)) loss = "You will leave your seat.";
  else if (challenge) {
    loss = html`You will leave <${Name}>${challenge.from_name}<//>'s table.`;
  }
  return html`<${Confirm}
    title="Stop waiting, and play this instead?"
    yes="Yes, play this"
    no="No, keep waiting"
    ...${{ onYes, onClose }}
  >
    <p>${loss}</p>
    ${friends.length > 0 &&
    html`<p>${names} will lose their ${friends.length > 1 ? "seats" : "seat"}.</p>`}
  <//>`;
}
