// What support can do about a player.

import { downloadJson } from "../shell/download.js";
import { Name } from "../shell/parts.js";
import { html } from "../shell/view.js";
import { when } from "../shell/words.js";
import { Secret } from "./actions.js";
import { LINE } from "./field.js";
import { asStaff } from "./staff.js";

const HOUR_MS = 3_600_000;
const LENGTHS_IN_HOURS = [
  [1, "1 hour"],
  [24, "1 day"],
  [3 * 24, "3 days"],
  [7 * 24, "1 week"],
  [30 * 24, "30 days"],
  [365 * 24, "1 year"],
  ["", "Until they are reinstated"],
];

const wayBack = ({ code, link, expires_ms }) => html`
  <p>Send the player either of these. It works once, until ${when(expires_ms)}.</p>
  <${Secret} label="Link">${new URL(link, location.origin).href}<//>
  <${Secret} label="Code">${code}<//>
`;

/** The actions that apply to a player as they now stand. */
export function moderationOf({ id, name, tag, suspended, linked }) {
  const who = html`<${Name}>${name}<//>`;
  const at = (verb) => `POST /v1/operator/players/{player_id}/${verb}`;
  const actions = [
    {
      label: "Rename",
      icon: "pencil",
      title: html`Rename ${who}?`,
      about: "Everybody sees the new name at once. Their tag stays the same.",
      fields: [{ name: "name", label: "New name" }],
      route: at("rename"),
      body: (values) => values,
    },
    {
      label: suspended ? "Suspend anew" : "Suspend",
      icon: "pause",
      title: html`Suspend ${who}?`,
      about: "They cannot play, and they leave the boards. Their clocks go on running.",
      fields: [
        { name: "hours", label: "For", choices: LENGTHS_IN_HOURS, defaultValue: 24 },
        { name: "note", label: "Note for staff (optional)", required: false, ...LINE },
      ],
      reasonHint: "The player is shown this.",
      route: at("suspend"),
      async body({ hours, note }) {
        // This device's clock may be wrong.
        const { now_ms } = await asStaff("GET /v1/status");
        return { until_ms: hours ? now_ms + hours * HOUR_MS : null, note: note || null };
      },
    },
    suspended && {
      label: "Reinstate",
      icon: "play",
      title: html`Reinstate ${who}?`,
      about: "The suspension ends now.",
      route: at("reinstate"),
    },
    {
      label: "Give a way back in",
      icon: "key",
      title: html`Give ${who} a way back in?`,
      about: html`Whoever uses it becomes this player, so be sure who is asking. Using it ends every
        other way in${linked && html`, <b>and unlinks their login</b>`}.`,
      route: at("way_back"),
      body: () => ({ unlink: linked }),
      onDone: wayBack,
    },
    {
      label: "End their tokens",
      icon: "door",
      title: html`Sign ${who} out everywhere?`,
      about: `They can come back with their login or recovery code. If they have neither, you get
        a way back in to send them.`,
      route: at("revoke_tokens"),
      onDone: (answer) => answer && wayBack(answer),
    },
    {
      label: "Export",
      icon: "download",
      title: html`Export the data of ${who}?`,
      about: "You get a file of all that the service holds about them. Give it only to them.",
      route: at("export"),
      onDone: (data) => downloadJson(`${id}.json`, data),
    },
    {
      label: "Erase",
      icon: "cross",
      isGrave: true,
      title: html`Erase ${who} for ever?`,
      about: "Their name and every way in are deleted. This cannot be undone.",
      fields: [{ name: "tag", label: `Type their tag, ${tag}, to confirm`, pattern: `#?${tag}` }],
      route: "DELETE /v1/operator/players/{player_id}",
    },
  ];
  return actions.map((it) => it && { ...it, role: "support", params: { player_id: id } });
}
