// Your matches, of one game or of all.

import { MyMatches } from "../records/matches.js";
import { gameIds } from "../shell/games.js";
import { Button, Heading, Tabs } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { player } from "../shell/session.js";
import { NeedsPlayer } from "../shell/sign-up.js";
import { html } from "../shell/view.js";
import { plain } from "../shell/words.js";

export default function History({ gameId = "" }) {
  const me = player.use();
  const tabs = ["", ...gameIds()].map((id) => {
    return { label: plain(id || "all"), href: path`/history/${id}`, current: id === gameId };
  });
  return html`
    <${Heading} title="History">
      ${me &&
      html`<${Button} kind="small" icon="chart" href=${path`/players/${me.id}/${gameId}`}>
          Your statistics
        <//>`}
    <//>
    <${NeedsPlayer} why="Pick a name, and every match that you play is kept here.">
      ${() => html`
        <${Tabs} label="Games" tabs=${tabs} />
        <${MyMatches} gameId=${gameId || undefined} />
      `}
    <//>
  `;
}
