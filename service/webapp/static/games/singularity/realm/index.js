// singularity's realm: the map on the game's front page, a table's spoils, and the chronicle.

import { stylesheet } from "../../../shell/view.js";

await Promise.all(["./map.css", "./realm.css"].map((it) => stylesheet(import.meta.resolve(it))));

export { ChroniclePage } from "./chronicle.js";
export { Realm } from "./realm.js";
export { Spoils } from "./spoils.js";
