// The games that have a module: games/ID/index.js. docs/web-app.md says what one exports.

export const MODULES = ["battler", "trio", "conquer", "heroes", "singularity"];
