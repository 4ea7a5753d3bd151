// Each address, and the module in pages/ whose default export draws it. A page gets the address's
// named parts as props. A new first part also goes in SECTIONS, in api/static_files.py.

export const ROUTES = {
  "/": "lobby",
  "/play/:gameId?": "lobby",
  "/play/:gameId/:page": "game-page",
  "/queue/:gameId": "queue",
  "/challenge/:challengeId": "challenge",
  "/match/:matchId": "match",
  "/replay/:matchId": "replay",
  "/verify/:matchId?": "verify",
  "/boards/:gameId?": "boards",
  "/tournaments": "tournaments",
  "/tournaments/:tournamentId": "tournament",
  "/players/:playerId/:gameId?": "player",
  "/history/:gameId?": "history",
  "/copies/:copyId": "copy",
  "/rules/:gameId?/:version?": "rules",
  "/sign-in": "sign-in",
  "/operations/:section?/:playerId?": "operations",
};

/** `owns` are the first parts of the addresses at which an entry is the current one. */
export const MENU = [
  { label: "Play", icon: "cards", href: "/", owns: ["", "play", "queue", "challenge", "match"] },
  { label: "Cups", icon: "trophy", href: "/tournaments", owns: ["tournaments"] },
  { label: "History", icon: "clock", href: "/history", owns: ["history", "replay", "copies"] },
  { label: "Boards", icon: "podium", href: "/boards", owns: ["boards", "players"] },
  { label: "Rules", icon: "book", href: "/rules", owns: ["rules"] },
  { label: "Verify", icon: "shield", href: "/verify", owns: ["verify"] },
];
