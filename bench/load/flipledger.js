// flipledger's drivers: how its players find each other and play a match.

import { tally } from "./measure.js";
import { HttpPlayer, promptOf, SocketPlayer } from "./players.js";

/** A challenge and its acceptance. Resolves to the match as each player first sees it. */
export async function deal([maker, taker], rated) {
  const { id, from } = await maker.challenge(await maker.join(rated, "anyone"));
  const accept = async () => (await taker.accept(id, await taker.join(rated, [from]))).match_id;
  return Promise.all([
    maker.dealt(id).then((matchId) => maker.open(matchId)),
    accept().then((matchId) => taker.open(matchId)),
  ]);
}

async function playSeat(player, match, timed, inTurn = (move) => move()) {
  while (promptOf((match = await player.turn(match)))) {
    match = await inTurn(() => timed(player.answer(match)));
  }
  if (match.status !== "settled") throw new Error(`${match.id} is ${match.status}`);
  if (match.options.rated && !match.unrated) tally.rated += 1 / 2;
}

/** A function that runs the jobs given to it one after another. */
function oneAtATime() {
  let last = Promise.resolve();
  return (job) => (last = last.then(job));
}

/**
 * Two players are rated against each other only three times a day. So after a rated match, one of
 * them changes places with a player who has been sitting out.
 */
async function substitution(connect) {
  let resting = await connect();
  return (player) => {
    [resting, player] = [player, resting];
    return player;
  };
}

/** With two URLs, every maker is on the first node and every taker on the second. */
const byChallenge = (kind) => async (urls, options) => {
  const { rated, tokens } = options;
  const connect = (url) => kind.connect(url, { ...options, token: tokens?.pop() });
  const substitute = rated ? await substitution(() => connect(urls.at(-1))) : (player) => player;
  return async () => {
    const players = [await connect(urls[0]), await connect(urls.at(-1))];
    return async (timed) => {
      const seen = await deal(players, rated), inTurn = options.turns ? oneAtATime() : undefined;
      await Promise.all(players.map((player, at) => playSeat(player, seen[at], timed, inTurn)));
      players[1] = substitute(players[1]);
    };
  };
};

export const overSockets = byChallenge(SocketPlayer);
export const overHttp = byChallenge(HttpPlayer);

/** The queue chooses the rival, so each player goes round alone, and counts for half a match. */
export async function throughQueue([url], options) {
  const connect = () => SocketPlayer.connect(url, options);
  const substitute = await substitution(connect);
  return async () => {
    let player = await connect();
    return async (timed) => {
      const { match_id } = await player.queue(await player.join(true, "anyone"));
      const match = await player.open(match_id ?? (await player.dealt()));
      await playSeat(player, match, timed);
      if (match.seat === 1) player = substitute(player);
    };
  };
}
