// A game's front page. Its main button plays, resumes an open match, or shows an owed replay.

import { GameTabs, WithGame } from "../shell/games.js";
import { useLoad, useTitle } from "../shell/hooks.js";
import { InviteByName } from "../shell/invite.js";
import { invite, joinQueue, playAi, useJoin } from "../shell/joining.js";
import { Setting, Settings, usualOptions } from "../shell/options.js";
import { Button, Loaded } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { player } from "../shell/session.js";
import { SignUp } from "../shell/sign-up.js";
import { html, useEffect, useLayoutEffect, useState } from "../shell/view.js";
import { hints } from "../shell/waits.js";
import { InLobby } from "../tournaments/listing.js";

// Only invitations have this choice. The queue always asks to be rated, and the house never is.
const RATED = {
  name: "rated",
  label: "Invitations",
  choices: { no: "Not rated", yes: "Rated" },
  values: { no: false, yes: true },
};

export default ({ gameId }) =>
  html`<${WithGame} gameId=${gameId}>${(game) => html`<${Lobby} game=${game} />`}<//>`;

function Lobby({ game }) {
  const me = player.use();
  const joining = useJoin(game);
  const standing = useLoad((call) => me && game.api.standing(call), [me]);
  const [hinted, [hintedAtFirst]] = [hints.use(), useState(hints.get)];
  useEffect(() => void (hinted !== hintedAtFirst && standing.reload()), [hinted]);
  // Signing up puts the game's own front above the form, which may have been scrolled to.
  useLayoutEffect(() => void scrollTo(0, 0), [me?.id]);
  useTitle(game.title);
  let ways = html`<${Loaded} from=${standing}>
    ${(found) => html`<${WaysToPlay} game=${game} standing=${found} joining=${joining} />`}
  <//>`;
  if (game.lacks) ways = html`<${Unplayable} game=${game} />`;
  else if (!me) {
    const play = () => game.playsAtOnce && joining.join({}, (options) => playAi(game, options));
    ways = html`<${SignUp} label=${game.playsAtOnce ? "Play" : "Start"} then=${play} />`;
  }
  return html`
    <${GameTabs} current=${game.id} href=${(id) => path`/play/${id}`} />
    ${me && game.Front && html`<${game.Front} game=${game} me=${me} standing=${standing.value} />`}
    <div class="lobby">
      <section class="hero felt">
        <h1>${game.title}</h1>
        <p>${game.tagline}</p>
        ${game.Hero && html`<${game.Hero} game=${game} />`}
      </section>
      <section class="panel stack ways" aria-label="Play">${ways}${joining.outcome}</section>
    </div>
    <${InLobby} game=${game} me=${me} />
    ${game.Lobby && html`<${game.Lobby} game=${game} me=${me} standing=${standing.value} />`}
  `;
}

const Unplayable = ({ game }) => html`
  <h2>You can only watch this one</h2>
  <p>${game.lacks}</p>
  <${Button} kind="primary" icon="book" href=${path`/rules/${game.id}`}>Read the rules<//>
  <${Button} icon="trophy" href=${path`/boards/${game.id}`}>See the board<//>
`;

function WaysToPlay({ game, standing, joining: { join, busy } }) {
  const [options, setOptions] = useState(() => usualOptions(game));
  const [isNaming, setNaming] = useState(false);
  const [invitation, setInvitation] = useState({ rated: false });
  const ask = (game, options, ids) => invite(game, { ...options, ...invitation }, ids);
  const way = (work, kind, icon, label) => {
    const onClick = () => join(options, () => work(game, options));
    return html`<${Button} ...${{ kind, icon, busy, onClick }}>${label}<//>`;
  };
  const inviteThese = (ids) => {
    setNaming(false);
    join(options, () => ask(game, options, ids));
  };
  const pages = html`<div class="row fill links">
    ${Object.entries(game.pages).map(([name, { title, icon }]) => {
      const href = path`/play/${game.id}/${name}`;
      return html`<${Button} kind="quiet small" icon=${icon} href=${href}>${title}<//>`;
    })}
    <${Button} kind="quiet small" icon="book" href=${path`/rules/${game.id}`}>Rules<//>
  </div>`;
  const pending = pendingOf(game, standing);
  if (pending) {
    // The button comes first, because a docked one slides up over whatever is before it.
    return html`
      <${Button} kind="primary big docked" icon="play" href=${pending.href}>${pending.label}<//>
      <h2>${pending.title}</h2>
      <p>${pending.says}</p>
      ${pages}
    `;
  }
  return html`
    ${way(playAi, "primary big docked", "play", game.aiLabel ?? "Play the computer")}
    <div class="row fill">
      ${way(joinQueue, "", "search", "Find a rival")} ${way(ask, "", "link", "Invite a friend")}
      <${Button} icon="person" onClick=${() => setNaming(true)}>Invite by name<//>
    </div>
    ${isNaming &&
    html`<${InviteByName} game=${game} onInvite=${inviteThese} onClose=${() => setNaming(false)} />`}
    <${Settings} game=${game} options=${options} onChange=${setOptions} />
    <${Setting} setting=${RATED} options=${invitation} onChange=${setInvitation} />
    ${pages}
  `;
}

/** What must be dealt with before another match, if anything. */
function pendingOf(game, { resume, queue, challenge }) {
  if (resume?.reason === "continue") {
    const [title, says] = ["Your match is waiting", "It is just where you left it."];
    return { title, says, label: "Carry on", href: path`/match/${resume.match_id}` };
  }
  if (resume) {
    const [title, says] = ["See how it ended", "You missed some of your last match."];
    return { title, says, label: "Watch the replay", href: path`/replay/${resume.match_id}` };
  }
  if (queue?.status === "waiting") {
    const [title, says] = ["You are in the queue", "We are still looking for a rival."];
    return { title, says, label: "Back to the queue", href: path`/queue/${game.id}` };
  }
  if (!challenge) return null;
  const [title, says] = ["Your invitation is open", "The match starts when it is accepted."];
  return { title, says, label: "See the invitation", href: path`/challenge/${challenge.id}` };
}
