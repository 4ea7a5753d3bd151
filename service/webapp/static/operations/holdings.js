// A player's cards and currency: what they have, how each came and went, and what staff can change.

import { competitionPage } from "../records/prizes.js";
import { Facts } from "../records/table.js";
import { Name } from "../shell/parts.js";
import { path, useQuery } from "../shell/router.js";
import { html } from "../shell/view.js";
import { figure, isTournamentId, plain } from "../shell/words.js";
import { acts } from "./actions.js";
import { COUNT, LINE } from "./field.js";
import { CardName, Listing, Views, Who, chip, matchLink, quoted, staffLink } from "./records.js";
import { cardChoices, time } from "./records.js";

const MOST_COPIES = 200;
const ORIGINS = {
  welcome: "A starting card",
  relief: "Given to make up a deck again",
  pack: "Found in a pack",
  drop: "Claimed from a drop",
  prize: "Won as a prize",
};

const storyLink = (id, { game, card }) =>
  html`<a href=${path`/copies/${id}`}><${CardName} game=${game} card=${card} /></a>`;

/** Each dialog gets a new random reference, so that sending one dialog twice acts once. */
const referenceField = () => ({
  name: "reference",
  label: "Reference",
  defaultValue: `staff-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`,
  hint: "A repeat with the same reference does nothing. You may put an order's id here.",
  ...LINE,
});

function granting(player, game) {
  async function fields() {
    return [
      { name: "card", label: "Card", choices: await cardChoices(game) },
      { name: "copies", label: "Copies", ...COUNT, max: MOST_COPIES, defaultValue: 1 },
      referenceField(),
    ];
  }
  return {
    label: "Grant cards",
    icon: "gift",
    role: "backend",
    title: html`Grant <${Name}>${player.name}<//> cards in ${plain(game)}?`,
    about: "The player gets new copies. The public log shows the grant, and not the reason.",
    fields,
    route: "POST /v1/operator/grants",
    body: ({ card, copies, reference }) => {
      return { player_id: player.id, game, cards: Array(Number(copies)).fill(card), reference };
    },
  };
}

function paying(player, game, currencies) {
  const shared = {
    role: "backend",
    fields: () => [
      { name: "currency", label: "Currency", choices: currencies.map((it) => [it, plain(it)]) },
      { name: "amount", label: "Amount", ...COUNT },
      referenceField(),
    ],
    body: (values) => ({ ...values, amount: Number(values.amount), player_id: player.id, game }),
  };
  return [
    {
      ...shared,
      label: "Credit",
      icon: "plus",
      title: html`Credit <${Name}>${player.name}<//> in ${plain(game)}?`,
      about: "The public log shows the amount, and not the reason.",
      route: "POST /v1/operator/credits",
    },
    {
      ...shared,
      label: "Debit",
      icon: "minus",
      title: html`Debit <${Name}>${player.name}<//> in ${plain(game)}?`,
      about: "If the balance is too low, nothing is taken.",
      route: "POST /v1/operator/debits",
    },
  ];
}

const REVOKING = {
  role: "backend",
  isGrave: true,
  about: "The player loses it. Its public story says that staff took it back, and not why.",
  route: "POST /v1/operator/revocations",
};

/** The game that the address names, and tabs for the others. `first` are tabs before the games. */
function useGame(player, first = []) {
  const choices = [...first, ...Object.keys(player.games).map((id) => [id, plain(id)])];
  const asked = useQuery().game;
  const [game] = choices.find(([id]) => id === asked) ?? choices[0] ?? [];
  const views = Object.fromEntries(choices);
  return [game, html`<${Views} label="Games" parameter="game" views=${views} current=${game} />`];
}

export function Collection({ player }) {
  const [game, tabs] = useGame(player);
  if (!game) return html`<p class="note">This player has begun no game.</p>`;
  const { stats, balances, copies } = player.games[game];
  const currencies = Object.keys(balances);
  const facts = [
    ["Cards", figure(copies)],
    ...currencies.map((it) => [plain(it), figure(balances[it])]),
    ["Rating", stats.rating],
  ];
  const revoking = (copy) => ({
    ...REVOKING,
    label: "Revoke",
    title: html`Take back <${CardName} ...${copy} />?`,
    body: () => ({ copies: [copy.id], player_id: player.id }),
  });
  const columns = {
    Card: (copy) => storyLink(copy.id, copy),
    Copy: ({ id }) => html`<code class="muted">${id}</code>`,
    Since: ({ acquired_ms }) => time(acquired_ms),
    Actions: (copy) => acts(revoking(copy)),
  };
  const payments = currencies.length > 0 ? paying(player, game, currencies) : [];
  return html`
    <div class="row spread ops-games">
      ${tabs}
      ${!player.erased && acts(granting(player, game), ...payments)}
    </div>
    <${Facts} facts=${facts} />
    <${Listing}
      label="Collection"
      route="GET /v1/operator/players/{player_id}/copies"
      params=${{ player_id: player.id, game }}
      list="copies"
      columns=${columns}
      empty="No cards in ${plain(game)}"
    />
  `;
}

function whyMoved({ from, to, cause, match_id, by, reason, reference }, hasCome) {
  if (match_id) {
    const rival = hasCome ? from : to;
    return html`${hasCome ? "Won from " : "Lost to "}
      ${rival ? html`<${Who} id=${rival} />` : "the house"} in ${matchLink(match_id, "a match")}`;
  }
  const deed = { operator: "Granted", revocation: "Revoked" }[cause];
  if (!deed) return ORIGINS[cause] ?? plain(cause);
  return html`${deed} by ${by ? staffLink(by) : "staff"}${reason && [": ", quoted(reason)]}
    ${reference && html`<small>Reference <bdi>${reference}</bdi></small>`}`;
}

export function CardHistory({ player }) {
  const [game, tabs] = useGame(player, [["", "All games"]]);
  const hasCome = ({ to }) => to === player.id;
  const revoking = ({ reference }) => ({
    ...REVOKING,
    label: "Revoke the grant",
    title: html`Take back all of ${quoted(reference)}?`,
    about: "If one of its copies is staked or has changed hands, none is taken.",
    body: () => ({ reference }),
  });
  const columns = {
    Card: (move) => html`${storyLink(move.copy, move)}<small>${plain(move.game)}</small>`,
    Move: (move) => (hasCome(move) ? chip("Came", "good") : chip("Left", "bad")),
    Why: (move) => whyMoved(move, hasCome(move)),
    When: ({ at_ms }) => time(at_ms),
    Actions: (move) => acts(move.cause === "operator" && move.reference && revoking(move)),
  };
  return html`
    ${tabs}
    <${Listing}
      label="Card history"
      route="GET /v1/operator/players/{player_id}/ledger"
      params=${{ player_id: player.id, game: game || undefined }}
      list="moves"
      columns=${columns}
      empty="No card has come or gone"
    />
  `;
}

function whyPaid({ game, cause, source }) {
  if (cause !== "prize") {
    return source?.startsWith("m_") ? matchLink(source, plain(cause)) : plain(cause);
  }
  const kind = isTournamentId(source) ? "tournament" : "season";
  return html`A prize from <a href=${competitionPage(game, source)}>a ${kind}</a>`;
}

const PAYMENTS = {
  Amount: ({ amount, currency }) =>
    html`<b>${amount < 0 ? "−" : "+"}${figure(Math.abs(amount))} ${currency}</b>`,
  Game: ({ game }) => plain(game),
  Why: whyPaid,
  Balance: ({ balance }) => `Left them with ${figure(balance)}`,
  When: ({ at_ms }) => time(at_ms),
};

export const Payments = ({ player }) =>
  html`<${Listing}
    label="Payments"
    route="GET /v1/operator/players/{player_id}/payments"
    params=${{ player_id: player.id }}
    list="payments"
    columns=${PAYMENTS}
    empty="No currency has come or gone"
  />`;
