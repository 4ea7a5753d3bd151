// One of a game's own pages, such as a deck builder or a shop.

import { invitationBehind, nounFor } from "../shell/entry.js";
import { WithGame } from "../shell/games.js";
import { Button, Failure, Heading } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { notFound } from "../shell/session.js";
import { NeedsPlayer } from "../shell/sign-up.js";
import { html } from "../shell/view.js";
import { plain } from "../shell/words.js";

export default function GamePage({ gameId, page }) {
  function draw(game) {
    if (!Object.hasOwn(game.pages, page)) return html`<${Failure} error=${notFound(page)} />`;
    const { title, Page } = game.pages[page];
    const invitation = invitationBehind();
    return html`
      <${Heading} title=${title}>
        <${Button} kind="small" icon="back" href=${invitation ?? path`/play/${game.id}`}>
          ${invitation ? plain(nounFor(invitation)) : game.title}
        <//>
      <//>
      <${NeedsPlayer} why="Your first cards come with your name.">
        ${(me) => html`<${Page} game=${game} me=${me} invitation=${invitation} />`}
      <//>
    `;
  }
  return html`<${WithGame} gameId=${gameId}>${draw}<//>`;
}
