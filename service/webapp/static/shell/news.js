// Things to tell the player on whatever page they are, until they look or dismiss them.

import { shared } from "./hooks.js";

/** Each is `{says, href, label}`, one for each `href`. With no `label` it has no link. */
export const news = shared([]);

const without = (href) => news.get().filter((it) => it.href !== href);

export const announce = (item) => news.set([...without(item.href), item]);

export const retract = (href) => news.set(without(href));
