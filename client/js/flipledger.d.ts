// Made by `make js-types` from the modules and the OpenAPI document. Do not edit.
export interface paths {
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The player with a tag, to invite them. Case, spaces and all up to a `#` are ignored.
         * @description Needs a player's token.
         */
        get: operations["find_players"];
        put?: never;
        /**
         * Sign up as a guest, and get a first ticket and first cards for each game.
         * @description Any token is ignored.
         */
        post: operations["create_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How a visitor can become a player here.
         * @description Any token is ignored.
         */
        get: operations["get_ways_in"];
        put?: never;
        /**
         * Trade a JWT from your own backend for a token. The first login creates the player.
         * @description A first login that its provider marks as anonymous is limited as a guest's sign-up is.
         *
         *     Any token is ignored.
         */
        post: operations["log_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/login/nonce": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A value to sign for a login by key. It works once, within two minutes.
         * @description Any token is ignored.
         */
        post: operations["get_nonce"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/login/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a token by signing a nonce with the key of your recovery code.
         * @description Your other tokens go on working. If the answer is lost, begin again with another nonce.
         *
         *     Any token is ignored.
         */
        post: operations["log_in_by_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Register a public key. Sending it again changes nothing.
         * @description A guest has one key, which is their way back in. Replacing it takes its `endorsement`, and ends
         *     their other tokens. A player with a login adds a key for each device, with a `jwt`.
         *
         *     Needs a player's token.
         */
        put: operations["add_key"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tie a guest, with their cards and history, to a login at your backend.
         * @description Their recovery code then no longer signs them in.
         *
         *     Needs a player's token.
         */
        post: operations["link_login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a new token, and end all your others.
         * @description Send an Idempotency-Key: if the answer is lost, the same request fetches it again.
         *
         *     Needs a player's token.
         */
        post: operations["replace_token"];
        /**
         * Sign out: end this token alone. A guest with no key then has no way back in.
         * @description Needs a player's token, which may be a suspended player's.
         */
        delete: operations["end_token"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who you are, your next ticket for each game, and what to resume or watch.
         * @description Needs a player's token.
         */
        get: operations["get_me"];
        put?: never;
        post?: never;
        /**
         * Erase your name, tokens, keys and login for good. The Keeper finishes any open match.
         * @description Matches, receipts and the ledger know you only by an opaque id, so every proof still holds.
         *
         *     Needs a player's token, which may be a suspended player's.
         */
        delete: operations["erase_me"];
        options?: never;
        head?: never;
        /**
         * Change your display name, three times at once and then every eight hours. Your tag stays.
         * @description Needs a player's token.
         */
        patch: operations["rename_me"];
        trace?: never;
    };
    "/v1/names/random": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A made-up name that is sure to be accepted.
         * @description Any token is ignored.
         */
        get: operations["make_up_name"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that the service holds about you. Each match's full record is its bundle.
         * @description Needs a player's token, which may be a suspended player's.
         */
        get: operations["export_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The players that you have blocked, of whom there may be 1,000.
         * @description Needs a player's token.
         */
        get: operations["get_blocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Allow no invitation, rematch or pairing between the two of you. They are not told.
         * @description Needs a player's token.
         */
        put: operations["block_player"];
        post?: never;
        /**
         * End your block of a player.
         * @description Needs a player's token.
         */
        delete: operations["unblock_player"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tell the service's staff about a player. They are not told who did.
         * @description Needs a player's token.
         */
        post: operations["report_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The games that this service plays.
         * @description A token is optional, and may be a suspended player's.
         */
        get: operations["list_games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The rules that new matches are played under.
         * @description A token is optional, and may be a suspended player's.
         */
        get: operations["get_rules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/rules/{version}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Any version of the rules, current or superseded.
         * @description A token is optional, and may be a suspended player's.
         */
        get: operations["get_rules_version"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The current card set, or the one that a match pinned.
         * @description A token is optional, and may be a suspended player's.
         */
        get: operations["get_cards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/collection/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The copies that you own. If they no longer make a deck, the day's relief is among them.
         * @description Needs a player's token.
         */
        get: operations["get_collection"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/copies/{copy_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A copy of a card: how it came into being, and each flip that has moved it since.
         * @description A token is optional.
         */
        get: operations["get_copy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/shop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What the game offers, at what price and with what odds. Most games offer nothing.
         * @description A token is optional.
         */
        get: operations["get_shop"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/draws": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open a pack or call a drop.
         * @description Name your `ticket`, or send an Idempotency-Key, and a retry is charged once.
         *
         *     Needs a player's token.
         */
        post: operations["take_offer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/drops": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The drops that are still open, newest first.
         * @description A token is optional.
         */
        get: operations["list_drops"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/draws/{draw_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A pack or a drop, and who got each card.
         * @description A token is optional.
         */
        get: operations["get_draw"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/draws/{draw_id}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Claim a card of an open drop, by its index from 0. Asking again is safe.
         * @description Needs a player's token.
         */
        post: operations["claim_card"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/draws/{draw_id}/bundle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that `flipledger audit` needs to verify a pack or a drop offline.
         * @description A token is optional.
         */
        get: operations["get_draw_bundle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/exchange": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up `amount` of a currency for what the shop says that it buys.
         * @description Needs a player's token.
         */
        post: operations["exchange"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/campaign/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where you stand in a game's campaign, and what you may play next.
         * @description Needs a player's token.
         */
        get: operations["get_campaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/chronicle/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The matches that your campaign remembers, newest first.
         * @description Needs a player's token.
         */
        get: operations["get_chronicle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/entry/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save the entry for joins that name none, even one that is waiting already.
         * @description Null goes back to the game's default.
         *
         *     Needs a player's token.
         */
        put: operations["save_entry"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play the AI.
         * @description Dealt is final: while a match against the AI is open, the answer is 200 and that match,
         *     whatever deck or options the join names.
         *
         *     Needs a player's token.
         */
        post: operations["start_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Wait for a rival with the same options. Matches from the queue are always rated.
         * @description The same join again keeps its place. It lapses after 30 s with no request or socket from you.
         *
         *     Needs a player's token.
         */
        post: operations["join_queue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/queue/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where you stand. `wait_s` waits for a match, or for the Keeper to be offered.
         * @description Needs a player's token.
         */
        get: operations["get_queue"];
        put?: never;
        post?: never;
        /**
         * Stop waiting. If you have been paired already, the answer is `matched`.
         * @description Needs a player's token.
         */
        delete: operations["leave_queue"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/queue/{game}/keeper": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave the queue and play the Keeper, once it is offered: Friendly unless you ask for Keeps.
         * @description While the queue reports that match, asking again answers 200 with it.
         *
         *     Needs a player's token.
         */
        post: operations["accept_keeper"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The open challenges from you, to you, or at which you sit, newest first.
         * @description Needs a player's token.
         */
        get: operations["list_challenges"];
        put?: never;
        /**
         * Offer a match. It replaces anything else that you are waiting for in this game.
         * @description Needs a player's token.
         */
        post: operations["make_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/challenges/{challenge_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A challenge's terms, to anybody with the link.
         * @description `wait_s` waits for it to close or, if `version` is given, to have another.
         *
         *     A token is optional.
         */
        get: operations["get_challenge"];
        put?: never;
        post?: never;
        /**
         * Take back your challenge, or leave your seat at another's that is still filling.
         * @description If it has been dealt, the refusal carries the match's id.
         *
         *     Needs a player's token.
         */
        delete: operations["cancel_challenge"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/challenges/{challenge_id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a seat, naming the same options. `match_id` is set once every seat is taken.
         * @description One who is seated already, its maker included, moves by naming another `seat`.
         *
         *     Needs a player's token.
         */
        post: operations["accept_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/challenges/{challenge_id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deal your challenge now, with the AI in the empty seats. With the AI it is never rated.
         * @description Needs a player's token.
         */
        post: operations["start_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/challenges/{challenge_id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn down your invitation. The challenge is declined once all who were invited have.
         * @description Needs a player's token.
         */
        post: operations["decline_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Challenge the same rival again, or accept their offer if they asked first.
         * @description Options default to that match's, except that Keeps and rated must be named anew.
         *
         *     Needs a player's token.
         */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The match as you may see it; without a seat in it, as a spectator.
         * @description With `wait_s`, the answer waits for a record past `after` (by default the latest), or for the
         *     match to settle. With `at`, it is the match as it was after that record. A player's first read
         *     starts their clock.
         *
         *     A token is optional.
         */
        get: operations["get_match"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer a prompt. Sending the same answer again is safe, and appends nothing.
         * @description Needs a player's token.
         */
        post: operations["send_command"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/hand_over": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let the Keeper play your seat from here. The result stands.
         * @description Needs a player's token.
         */
        post: operations["hand_over"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The events that you may see, oldest first. A page never splits a record.
         * @description With `wait_s`, the answer waits for an event, unless play is over.
         *
         *     A token is optional.
         */
        get: operations["list_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A finished match from the deal on, as you may see it. Your seat's Keeper moves are in it.
         * @description A token is optional.
         */
        get: operations["get_replay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/watched": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say that you have seen a finished match's replay, which frees you to start another.
         * @description Needs a player's token.
         */
        post: operations["mark_watched"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Your matches, newest first.
         * @description Needs a player's token.
         */
        get: operations["list_my_matches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/receipt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The receipt of a settled or void match: a C2SP signed note.
         * @description A token is optional.
         */
        get: operations["get_receipt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/bundle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that `flipledger audit` needs to verify a settled or void match offline.
         * @description It shows both whole decks, so only the match's players and staff get it. An auditor or an
         *     operator also gets that of a quarantined match.
         *
         *     Needs the token of a player or of staff.
         */
        get: operations["get_bundle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The keys that receipts and checkpoints are signed with.
         * @description A token is optional.
         */
        get: operations["get_keys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/log/checkpoint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A C2SP checkpoint that covers everything done before this request.
         * @description Any token is ignored.
         */
        get: operations["get_checkpoint"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/log/tile/{tile}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A C2SP tile: `L/N` for hashes or `entries/N` for leaves, with `.p/W` if it is partial.
         * @description Any token is ignored.
         */
        get: operations["get_tile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Players with a rated result against another person, best first.
         * @description A token is optional.
         */
        get: operations["get_board"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{game}/accuracy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Players by their share of right calls, among those who have made enough.
         * @description A token is optional.
         */
        get: operations["get_accuracy_board"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{player_id}/stats/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A player's settled matches by kind of opponent, and their call accuracy.
         * @description A token is optional.
         */
        get: operations["get_stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The queues, the unsettled matches, the log and the copies, as they stand.
         * @description A token is optional.
         */
        get: operations["get_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/fairness": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The evidence that each draw has its published odds, the latest alarms, and who wins.
         * @description A token is optional.
         */
        get: operations["get_fairness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every match, newest first.
         * @description Needs a staff token with the role auditor or operator.
         */
        get: operations["list_all_matches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/matches/{match_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where a match stands, and what stopped it.
         * @description Needs a staff token with the role auditor or operator.
         */
        get: operations["inspect_match"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/copies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every copy, and its owner.
         * @description Needs a staff token with the role auditor or operator.
         */
        get: operations["list_copies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every step of every copy's history.
         * @description Needs a staff token with the role auditor or operator.
         */
        get: operations["list_moves"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/careers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every player's tickets, balances and standing in every game.
         * @description Needs a staff token with the role auditor or operator.
         */
        get: operations["list_careers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grant a player a new copy of each of these cards.
         * @description Needs a staff token with the role backend or operator.
         */
        post: operations["grant_cards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/revocations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take copies back. If one is staked or has changed hands, none is taken.
         * @description Needs a staff token with the role backend or operator.
         */
        post: operations["revoke_cards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/credits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grant a player some of a game's currency.
         * @description Needs a staff token with the role backend or operator.
         */
        post: operations["credit_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/debits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take currency back. If the balance is too low, none is taken.
         * @description It may have the reference of the credit that it undoes.
         *
         *     Needs a staff token with the role backend or operator.
         */
        post: operations["debit_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a challenge with a seat kept for each player. It is dealt once all have accepted.
         * @description The same `reference` and `players` find the same challenge, unless it ended with no match.
         *
         *     Needs a staff token with the role backend or operator.
         */
        post: operations["keep_seats"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/challenges/{challenge_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take back a challenge that staff made. If it is dealt, the refusal has the match's id.
         * @description Needs a staff token with the role backend or operator.
         */
        delete: operations["cancel_kept_seats"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/players/{player_id}/rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change a player's display name. The log says that it was changed, and not to what.
         * @description Needs a staff token with the role support or operator.
         */
        post: operations["rename_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/players/{player_id}/suspend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Refuse a player's requests and take them off the boards. Their clocks run as ever.
         * @description They can still read the rules, export their data and erase themselves.
         *
         *     Needs a staff token with the role support or operator.
         */
        post: operations["suspend_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/players/{player_id}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a suspension.
         * @description Needs a staff token with the role support or operator.
         */
        post: operations["reinstate_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/players/{player_id}/revoke_tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End all of a player's tokens. They can come back with their recovery code or login.
         * @description Needs a staff token with the role support or operator.
         */
        post: operations["revoke_tokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What players have reported of one another, newest first.
         * @description Needs a staff token with the role support or operator.
         */
        get: operations["get_reports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/flows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who may be feeding whom in the last `days`. A better player looks like that too.
         * @description `receivers` ranks players by what they got from accounts that gave to few others.
         *
         *     `flows` are pairs of which one lost cards to the other in `min_matches` matches, where those are
         *     `min_share` of the cards that passed between them.
         *
         *     Needs a staff token with the role support or operator.
         */
        get: operations["list_flows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/matches/{match_id}/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Audit a quarantined match again. It settles if it passes, and otherwise says why not.
         * @description A match that was stopped before its end cannot pass: void it.
         *
         *     Needs a staff token with the role operator.
         */
        post: operations["audit_again"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/matches/{match_id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End an unsettled match with no result. Its stakes are freed and its seeds revealed.
         * @description Needs a staff token with the role operator.
         */
        post: operations["void_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/alarms/{game}/{monitor}/acknowledge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a fairness alarm. Its monitor starts afresh, and the alarm stays on public record.
         * @description Needs a staff token with the role operator.
         */
        post: operations["acknowledge_alarm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/card_sets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a card set the current one. Open and past matches keep theirs.
         * @description The body is at most 2 MiB. The answer is 200 if that set is current already.
         *
         *     Needs a staff token with the role operator.
         */
        post: operations["publish_card_set"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/games/{game}/accept_rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deal a game again under the rules as they now are, although they were changed.
         * @description Its matches so far no longer stop it. Those that do not replay stay damaged, and fail audits.
         *
         *     Needs a staff token with the role operator.
         */
        post: operations["accept_rules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/rotate_key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign with another key from now on. The old one vouches for it in the log.
         * @description Needs a staff token with the role operator.
         */
        post: operations["rotate_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/replace_lost_key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign with another key from now on, when the old one is lost and cannot vouch for it.
         * @description The log shows the break. Audits and clients fail until each is given the new key.
         *
         *     Needs a staff token with the role operator.
         */
        post: operations["replace_lost_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/pause_keeps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deal no more Keeps matches. Those in play go on, and settle.
         * @description Needs a staff token with the role operator.
         */
        post: operations["pause_keeps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/resume_keeps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deal Keeps matches again.
         * @description Needs a staff token with the role operator.
         */
        post: operations["resume_keeps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/rebuild": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Recompute every projection from the log and the ledger, while play goes on.
         * @description Needs a staff token with the role operator.
         */
        post: operations["rebuild"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * After a restore that lost data: players may know any seed, so none is used again.
         * @description Starts a new log origin, voids the matches in play, empties the lobby and retires every ticket.
         *     The node must be in maintenance. Every node stays so until this has finished; if it fails,
         *     run it again.
         *
         *     Needs a staff token with the role operator.
         */
        post: operations["recover"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whose token this is, and its role.
         * @description Needs a staff token of any role.
         */
        get: operations["get_staff_member"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/staff_keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The keys that have not been revoked, oldest first.
         * @description Needs a staff token with the role operator.
         */
        get: operations["list_staff_keys"];
        put?: never;
        /**
         * Make a key for one person or program. Its token is shown only now.
         * @description Needs a staff token with the role operator.
         */
        post: operations["add_staff_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/staff_keys/{key_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * End a key at once, on every node. What it did stays in the trail.
         * @description Needs a staff token with the role operator.
         */
        delete: operations["revoke_staff_key"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/trail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What staff have done, newest first.
         * @description An operator reads every reason and detail, support those about players, and others their own.
         *
         *     Needs a staff token of any role.
         */
        get: operations["list_trail"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The webhooks, and how their deliveries are going.
         * @description Needs a staff token with the role operator.
         */
        get: operations["list_webhooks"];
        put?: never;
        /**
         * Send what happens from now on to an address: by default, every type of message.
         * @description Needs a staff token with the role operator.
         */
        post: operations["add_webhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/webhooks/{webhook_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Stop a webhook, and drop what has not been delivered to it.
         * @description Needs a staff token with the role operator.
         */
        delete: operations["remove_webhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where to begin.
         * @description Any token is ignored.
         */
        get: operations["get_index"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether the process is alive.
         * @description Any token is ignored.
         */
        get: operations["get_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether this node should be sent requests: it can commit, and is not stopping.
         * @description Any token is ignored.
         */
        get: operations["get_readiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This API, as OpenAPI 3.1.
         * @description Any token is ignored.
         */
        get: operations["get_openapi"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/ws": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Play, watch and be told of news over a WebSocket.
         * @description Send one `ClientMessage` a text frame. Each gets one `reply` or `error` with the `id` that you gave
         *     it, in order. Every other `ServerMessage` is a push. Both are under Schemas.
         *
         *     | You send | The reply's `body` |
         *     |---|---|
         *     | `login` | `LoggedIn` |
         *     | `watch`, `unwatch` | null |
         *     | `command` | `Committed` |
         *     | `request` | That operation's answer |
         *     | `ping` | `Pong` |
         *
         *     Close code 1012 means that the node is stopping, and 4401 that the token has ended.
         */
        get: operations["open_socket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    "match.settled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A match passed its audit, and its cards and ratings have moved. `receipt` is signed.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "match.settled";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["MatchSettled"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "match.quarantined": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A match failed its audit at the place `where`, and waits for an operator.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "match.quarantined";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["MatchQuarantined"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "match.voided": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * An operator ended a match with no result. `receipt` is signed.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "match.voided";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["MatchVoided"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "fairness.alarm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A monitor's evidence has reached its threshold.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "fairness.alarm";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["FairnessAlarm"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "challenge.expired": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A challenge ran out of time. `seated` are those who had taken a seat.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "challenge.expired";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["ChallengeExpired"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "challenge.declined": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A player turned down the seat that staff kept for them, which ends the challenge.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "challenge.declined";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["ChallengeDeclined"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "draw.made": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A player opened a pack, or made a drop, whose copies are nobody's until they are claimed.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "draw.made";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["DrawMade"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "cards.granted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Staff granted a player these copies.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "cards.granted";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["CardsGranted"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "cards.revoked": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Staff took these copies back.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "cards.revoked";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["CardsRevoked"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "balance.changed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Staff credited a player or, with a negative amount, debited them.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "balance.changed";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["BalanceChanged"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "player.erased": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A player was erased, by themselves or by staff.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "player.erased";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["PlayerErased"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "player.reported": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A player was reported by another. The queue of reports says by whom.
         * @description Signed as Standard Webhooks are, and sent at least once.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @constant */
                        type: "player.reported";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["PlayerReported"];
                    };
                };
            };
            responses: {
                /** @description The message is not sent again. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /**
         * Accuracy
         * @description The players' tallies that a game publishes, such as `calls_made` and `calls_right`.
         */
        Accuracy: {
            game: string;
            opponent: string;
            tallies: {
                [key: string]: number;
            };
        };
        /** AccuracyBoard */
        AccuracyBoard: {
            min_calls: number;
            entries: components["schemas"]["AccuracyEntry"][];
            next_cursor: string | null;
        };
        /** AccuracyEntry */
        AccuracyEntry: {
            player_id: string;
            name: string;
            tag: string;
            calls: components["schemas"]["Calls"];
        };
        /** Action */
        Action: components["schemas"]["BattlerAction"] | components["schemas"]["ConquerAction"] | components["schemas"]["HeroesAction"] | components["schemas"]["SingularityAction"];
        /**
         * Alarm
         * @description `reading` is the one that raised it.
         */
        Alarm: {
            game: string;
            monitor: string;
            reading: components["schemas"]["Reading"];
            raised_ms: number;
            acknowledged_ms: number | null;
        };
        /** Backlog */
        Backlog: {
            count: number;
            oldest_age_ms: number;
        };
        /**
         * BalanceChanged
         * @description Staff credited a player or, with a negative amount, debited them.
         */
        BalanceChanged: {
            player_id: string;
            game: string;
            reference: string | null;
            change: components["schemas"]["Money"];
        };
        /** Balances */
        Balances: {
            balances: {
                [key: string]: number;
            };
        };
        /** BattlerAction */
        BattlerAction: components["schemas"]["BattlerSwitchAction"] | components["schemas"]["BattlerArrangeAction"] | components["schemas"]["BattlerCallAction"];
        /**
         * BattlerArrangeAction
         * @description The final seven in flip order, and optionally the bench (by slot, if left out).
         * @example {
         *       "type": "arrange",
         *       "line": [
         *         2,
         *         0,
         *         9,
         *         4,
         *         8,
         *         6,
         *         7
         *       ],
         *       "bench": [
         *         1,
         *         3,
         *         5
         *       ]
         *     }
         */
        BattlerArrangeAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "arrange";
            line: number[];
            bench?: number[] | null;
        };
        /**
         * BattlerArrangedEvent
         * @example {
         *       "seq": 1,
         *       "index": 4,
         *       "at_ms": 1800000000000,
         *       "type": "arranged",
         *       "seat": 1,
         *       "by": "ai",
         *       "line": [
         *         2,
         *         0,
         *         7,
         *         6,
         *         4,
         *         9,
         *         3
         *       ],
         *       "bench": [
         *         1,
         *         8,
         *         5
         *       ]
         *     }
         */
        BattlerArrangedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "arranged";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            /** @description Only for the seats that may know. */
            line?: number[];
            /** @description Only for the seats that may know. */
            bench?: number[];
        };
        /**
         * BattlerBuiltEvent
         * @description The house built its deck to the strength of the player's best seven.
         * @example {
         *       "seq": 1,
         *       "index": 1,
         *       "at_ms": 1800000000000,
         *       "type": "built",
         *       "seat": 1,
         *       "by": "player",
         *       "strength": 72
         *     }
         */
        BattlerBuiltEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "built";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            /** @description Only for the seats that may know. */
            strength?: number;
        };
        /**
         * BattlerCallAction
         * @description What the caller says becomes of their own card, and of their rival's.
         * @example {
         *       "type": "call",
         *       "mine": "falls",
         *       "theirs": "stands"
         *     }
         */
        BattlerCallAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "call";
            /** @enum {string} */
            mine: "falls" | "stands";
            /** @enum {string} */
            theirs: "falls" | "stands";
        };
        /**
         * BattlerCalledEvent
         * @description A call in the caller's terms: in the open from the AI, in secret from anyone else.
         * @example {
         *       "seq": 3,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "called",
         *       "seat": 1,
         *       "by": "ai",
         *       "flip": 1,
         *       "mine": "stands",
         *       "theirs": "falls"
         *     }
         */
        BattlerCalledEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "called";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            flip: number;
            /** @enum {string} */
            mine?: "falls" | "stands";
            /** @enum {string} */
            theirs?: "falls" | "stands";
        };
        /** BattlerCard */
        BattlerCard: {
            id: string;
            name: string;
            atk: number;
            hp: number;
            badges: [
                string,
                string
            ];
            bonus: number;
            against: string[];
            /** @enum {string} */
            rarity: "common" | "rare" | "uncommon";
        };
        /**
         * BattlerCardSet
         * @example {
         *       "cards": [
         *         {
         *           "against": [
         *             "frost",
         *             "shade"
         *           ],
         *           "atk": 5,
         *           "badges": [
         *             "fire",
         *             "stone"
         *           ],
         *           "bonus": 2,
         *           "hp": 2,
         *           "id": "cinder-pup",
         *           "name": "Cinder Pup",
         *           "rarity": "common"
         *         },
         *         {
         *           "against": [
         *             "water",
         *             "shade"
         *           ],
         *           "atk": 3,
         *           "badges": [
         *             "fire",
         *             "water"
         *           ],
         *           "bonus": 2,
         *           "hp": 3,
         *           "id": "kettle-newt",
         *           "name": "Kettle Newt",
         *           "rarity": "common"
         *         }
         *       ],
         *       "game": "battler",
         *       "starter_deck": [
         *         "cinder-pup",
         *         "drizzle-otter",
         *         "acorn-knight",
         *         "mossy-boulder",
         *         "sandy-tumbler",
         *         "flicker-gecko",
         *         "pinecone-yeti",
         *         "moonlit-wolf",
         *         "forge-badger",
         *         "glimmer-eel"
         *       ],
         *       "starter_extras": [
         *         "pepper-finch",
         *         "slush-turtle",
         *         "lily-hopper",
         *         "magnet-mole",
         *         "dart-swift",
         *         "static-kitten",
         *         "cocoa-yak",
         *         "candle-moth",
         *         "maple-moose",
         *         "whirl-hare"
         *       ],
         *       "set": "a5a919ca0ed2a998986fd1f4297e57e3eb987e9bcc84026cb56da4445b895283"
         *     }
         */
        BattlerCardSet: {
            set: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "battler";
            cards: components["schemas"]["BattlerCard"][];
            starter_deck: string[];
            starter_extras: string[];
        };
        /**
         * BattlerChallenge
         * @description `from` and `invited` are player ids. With nobody invited, whoever has the id may accept.
         *
         *     `to` is the one who is invited, if there is just one. While it is open, `seated` has those who
         *     have taken one of the `seats`. `version` is another number whenever `seated` or
         *     `declined` is different. `unrated` is why it would not be rated if it were dealt now, to you and
         *     to those who are known to play.
         *
         *     If staff made it, `from` is `organiser`, a seat is kept for each of `invited` in that order, and
         *     `reference` is theirs.
         */
        BattlerChallenge: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "battler";
            options: components["schemas"]["BattlerOptionsOutput"];
            from: string;
            from_name: string;
            from_tag: string | null;
            to: string | null;
            invited: string[];
            declined: string[];
            seats: number;
            seated: components["schemas"]["Sitter"][];
            rematch_of: string | null;
            /** @enum {string} */
            status: "accepted" | "cancelled" | "declined" | "expired" | "open";
            expires_ms: number;
            match_id: string | null;
            version: number;
            unrated: ("daily_limit" | "gain_limit" | "options") | null;
            reference: string | null;
        };
        /**
         * BattlerClaim
         * @description A call, in the terms of one seat.
         */
        BattlerClaim: {
            /** @enum {string} */
            mine: "falls" | "stands";
            /** @enum {string} */
            theirs: "falls" | "stands";
        };
        /**
         * BattlerDealtEvent
         * @example {
         *       "seq": 1,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "dealt",
         *       "seat": 0,
         *       "by": "player",
         *       "shown": [
         *         "aurora-lynx",
         *         "lightning-lion",
         *         "glacier-goat",
         *         "lantern-snail",
         *         "thicket-panther",
         *         "geyser-hippo",
         *         "cinder-pup"
         *       ],
         *       "hidden": [
         *         "glimmer-eel",
         *         "firework-frog",
         *         "pebble-crab"
         *       ]
         *     }
         */
        BattlerDealtEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealt";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            shown: string[];
            /** @description Only for the seats that may know. */
            hidden?: string[];
        };
        /**
         * BattlerEntry
         * @example {
         *       "deck": [
         *         "cinder-pup",
         *         "drizzle-otter",
         *         "acorn-knight",
         *         "mossy-boulder",
         *         "sandy-tumbler",
         *         "flicker-gecko",
         *         "pinecone-yeti",
         *         "moonlit-wolf",
         *         "forge-badger",
         *         "glimmer-eel"
         *       ]
         *     }
         */
        BattlerEntry: {
            deck: string[];
        };
        /** BattlerEntryOutput */
        BattlerEntryOutput: {
            deck: string[];
        };
        /** BattlerEvent */
        BattlerEvent: components["schemas"]["BattlerBuiltEvent"] | components["schemas"]["BattlerDealtEvent"] | components["schemas"]["BattlerSwitchedEvent"] | components["schemas"]["BattlerArrangedEvent"] | components["schemas"]["BattlerFlippedEvent"] | components["schemas"]["BattlerCalledEvent"] | components["schemas"]["BattlerJudgedEvent"] | components["schemas"]["OpenedEvent"] | components["schemas"]["TimedOutEvent"] | components["schemas"]["ReturnedEvent"] | components["schemas"]["HandedOverEvent"] | components["schemas"]["ExtendedEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["VoidedEvent"];
        /**
         * BattlerFlip
         * @description Two cards, by seat. All else is null until the calls are closed.
         */
        BattlerFlip: {
            cards: [
                string,
                string
            ];
            falls: [
                boolean,
                boolean
            ] | null;
            captured_by: number | null;
            conceded: boolean;
            attack: [
                number,
                number
            ] | null;
            bonus: [
                number,
                number
            ] | null;
            calls: [
                components["schemas"]["BattlerClaim"] | null,
                components["schemas"]["BattlerClaim"] | null
            ] | null;
            right: [
                boolean | null,
                boolean | null
            ] | null;
        };
        /**
         * BattlerFlippedEvent
         * @description Two cards meet. Flips count from 1; the eighth to tenth are sudden death.
         * @example {
         *       "seq": 3,
         *       "index": 1,
         *       "at_ms": 1800000000000,
         *       "type": "flipped",
         *       "seat": null,
         *       "by": "player",
         *       "flip": 1,
         *       "cards": [
         *         "glacier-goat",
         *         "sunrise-drake"
         *       ]
         *     }
         */
        BattlerFlippedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flipped";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            flip: number;
            cards: [
                string,
                string
            ];
        };
        /**
         * BattlerJoin
         * @description `entry` and `options` have the game's own shapes, and default to the usual ones.
         *
         *     With no `entry`, you are dealt the one that you last saved, even while the join was waiting.
         *
         *     `entropy` is up to 32 bytes in hex, mixed into your deal. `ticket` is the counter that you
         *     mean to spend: if it is spent already, the answer is what it bought, unless that was dealt
         *     with other entropy.
         */
        BattlerJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "battler";
            entry?: components["schemas"]["BattlerEntry"] | null;
            options?: components["schemas"]["BattlerOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
        };
        /**
         * BattlerJudgedEvent
         * @description A flip's calls are closed, and this is the truth of it. Pairs are by seat.
         * @example {
         *       "seq": 4,
         *       "index": 1,
         *       "at_ms": 1800000000000,
         *       "type": "judged",
         *       "seat": null,
         *       "by": "player",
         *       "flip": 1,
         *       "attack": [
         *         1,
         *         3
         *       ],
         *       "bonus": [
         *         0,
         *         0
         *       ],
         *       "falls": [
         *         false,
         *         false
         *       ],
         *       "captured_by": null,
         *       "conceded": true,
         *       "calls": [
         *         {
         *           "mine": "falls",
         *           "theirs": "stands"
         *         },
         *         {
         *           "mine": "stands",
         *           "theirs": "falls"
         *         }
         *       ],
         *       "right": [
         *         false,
         *         false
         *       ]
         *     }
         */
        BattlerJudgedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "judged";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            flip: number;
            attack: [
                number,
                number
            ];
            bonus: [
                number,
                number
            ];
            falls: [
                boolean,
                boolean
            ];
            captured_by: number | null;
            conceded: boolean;
            calls: [
                components["schemas"]["BattlerClaim"] | null,
                components["schemas"]["BattlerClaim"] | null
            ];
            right: [
                boolean | null,
                boolean | null
            ];
        };
        /**
         * BattlerKeptSeats
         * @description `players` are in the order of their seats, and have `show_up_s` seconds to accept.
         *
         *     `reference` is your own. It comes back in the challenge, the match and their webhooks.
         */
        BattlerKeptSeats: {
            reason?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "battler";
            /**
             * @example [
             *       "p_06aqe1nvk4c8h3j5t7m9b2df",
             *       "p_06aqe1o0r2g6l8s4u1i3e5kc"
             *     ]
             */
            players: string[];
            options?: components["schemas"]["BattlerOptions"] | null;
            reference?: string | null;
            show_up_s?: number | null;
        };
        /**
         * BattlerMatch
         * @description `seat` is the caller's, or null for a spectator.
         *
         *     `damage` is there only if the log cannot be replayed to its end, and says where it stops. All
         *     else then shows the match up to that place; if that is the first record, there is no `view`.
         *     `unrated` is there from the deal on if the match asks to be rated and a limit forbids it.
         *     `reference` is there, for its players and staff, if a backend seated them with one.
         * @example {
         *       "id": "m_example",
         *       "game": "battler",
         *       "rules_version": 1,
         *       "status": "playing",
         *       "seq": 4,
         *       "head": "0000000000000000000000000000000000000000000000000000000000000000",
         *       "now_ms": 1800000000000,
         *       "seat": 0,
         *       "options": {
         *         "stakes": "keeps",
         *         "rated": false,
         *         "mode": "all_in"
         *       },
         *       "card_set": "a5a919ca0ed2a998986fd1f4297e57e3eb987e9bcc84026cb56da4445b895283",
         *       "seats": [
         *         {
         *           "player_id": "p_example",
         *           "name": "Ada",
         *           "tag": "7KD4MX",
         *           "kind": "human",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         },
         *         {
         *           "player_id": null,
         *           "name": "AI rival",
         *           "tag": null,
         *           "kind": "ai",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         }
         *       ],
         *       "clocks_ms": {},
         *       "prompts": [
         *         {
         *           "id": 7,
         *           "seat": 0,
         *           "kind": "call",
         *           "deadline_ms": null
         *         }
         *       ],
         *       "view": {
         *         "shown": [
         *           [
         *             "aurora-lynx",
         *             "lightning-lion",
         *             "glacier-goat",
         *             "lantern-snail",
         *             "thicket-panther",
         *             "geyser-hippo",
         *             "cinder-pup"
         *           ],
         *           [
         *             "copper-crane",
         *             "flint-ferret",
         *             "sunrise-drake",
         *             "icicle-weasel",
         *             "eclipse-dragon",
         *             "cocoa-yak",
         *             "mossy-boulder"
         *           ]
         *         ],
         *         "flips": [
         *           {
         *             "cards": [
         *               "glacier-goat",
         *               "sunrise-drake"
         *             ],
         *             "falls": [
         *               false,
         *               false
         *             ],
         *             "captured_by": null,
         *             "conceded": true,
         *             "attack": [
         *               1,
         *               3
         *             ],
         *             "bonus": [
         *               0,
         *               0
         *             ],
         *             "calls": [
         *               {
         *                 "mine": "falls",
         *                 "theirs": "stands"
         *               },
         *               {
         *                 "mine": "stands",
         *                 "theirs": "falls"
         *               }
         *             ],
         *             "right": [
         *               false,
         *               false
         *             ]
         *           },
         *           {
         *             "cards": [
         *               "aurora-lynx",
         *               "copper-crane"
         *             ],
         *             "falls": null,
         *             "captured_by": null,
         *             "conceded": false,
         *             "attack": null,
         *             "bonus": null,
         *             "calls": null,
         *             "right": null
         *           }
         *         ],
         *         "captures": [
         *           0,
         *           0
         *         ],
         *         "slots": [
         *           "aurora-lynx",
         *           "lightning-lion",
         *           "glacier-goat",
         *           "lantern-snail",
         *           "thicket-panther",
         *           "geyser-hippo",
         *           "cinder-pup",
         *           "glimmer-eel",
         *           "firework-frog",
         *           "pebble-crab"
         *         ],
         *         "swaps": [
         *           [
         *             3,
         *             7
         *           ],
         *           [
         *             5,
         *             8
         *           ],
         *           [
         *             1,
         *             9
         *           ]
         *         ],
         *         "line": [
         *           2,
         *           0,
         *           9,
         *           4,
         *           8,
         *           6,
         *           7
         *         ],
         *         "bench": [
         *           1,
         *           3,
         *           5
         *         ],
         *         "call": null,
         *         "rival_call": {
         *           "mine": "stands",
         *           "theirs": "falls"
         *         }
         *       },
         *       "result": null
         *     }
         */
        BattlerMatch: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "battler";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            seq: number;
            head: string;
            now_ms: number;
            seat: number | null;
            options: components["schemas"]["BattlerOptionsOutput"];
            card_set: string;
            seats: components["schemas"]["Seat"][];
            clocks_ms: {
                [key: string]: number;
            };
            prompts: components["schemas"]["Prompt"][];
            view: components["schemas"]["BattlerView"] | null;
            result: components["schemas"]["Result"] | null;
            damage?: string;
            /** @enum {string} */
            unrated?: "daily_limit" | "gain_limit" | "options";
            reference?: string;
        };
        /**
         * BattlerMatchSettled
         * @description A match passed its audit, and its cards and ratings have moved. `receipt` is signed.
         */
        BattlerMatchSettled: {
            match_id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "battler";
            players: (string | null)[];
            reference: string | null;
            kinds: ("ai" | "human" | "keeper")[];
            options: components["schemas"]["BattlerOptionsOutput"];
            result: components["schemas"]["SignedResult"];
            ratings: components["schemas"]["RatingChange"][];
            rewards: components["schemas"]["Payout"][];
            receipt: string;
        };
        /**
         * BattlerMatchSummary
         * @description `settled_ms`, `result` and each seat's `auto_played` are null until it is settled.
         */
        BattlerMatchSummary: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "battler";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            /** @enum {string} */
            origin: "challenge" | "house" | "queue";
            options: components["schemas"]["BattlerOptionsOutput"];
            opened_ms: number;
            settled_ms: number | null;
            seat: number | null;
            seats: components["schemas"]["SeatSummary"][];
            result: components["schemas"]["Result"] | null;
        };
        /**
         * BattlerNewChallenge
         * @description A join, and optionally the ids of those who alone may accept: `to` one, or `invite` some.
         */
        BattlerNewChallenge: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "battler";
            entry?: components["schemas"]["BattlerEntry"] | null;
            options?: components["schemas"]["BattlerOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
            to?: string | null;
            invite?: string[];
        };
        /**
         * BattlerOptions
         * @example {
         *       "stakes": "friendly",
         *       "rated": false,
         *       "mode": "first_to_four"
         *     }
         */
        BattlerOptions: {
            /**
             * @description By default `"friendly"`.
             * @enum {string}
             */
            stakes?: "friendly" | "keeps";
            /** @description By default `false`. */
            rated?: boolean;
            /**
             * @description By default `"first_to_four"`.
             * @enum {string}
             */
            mode?: "all_in" | "first_to_four";
        };
        /** BattlerOptionsOutput */
        BattlerOptionsOutput: {
            /** @enum {string} */
            stakes: "friendly" | "keeps";
            rated: boolean;
            /** @enum {string} */
            mode: "all_in" | "first_to_four";
        };
        /**
         * BattlerSeatedJoin
         * @description A join that may name its `seat`, and so its team. Otherwise it takes the first free one.
         */
        BattlerSeatedJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "battler";
            entry?: components["schemas"]["BattlerEntry"] | null;
            options?: components["schemas"]["BattlerOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
        };
        /**
         * BattlerSwitchAction
         * @description Up to three swaps, each of a shown slot with a hidden one. Required even when empty.
         * @example {
         *       "type": "switch",
         *       "swaps": [
         *         [
         *           3,
         *           7
         *         ],
         *         [
         *           5,
         *           8
         *         ],
         *         [
         *           1,
         *           9
         *         ]
         *       ]
         *     }
         */
        BattlerSwitchAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "switch";
            swaps: [
                number,
                number
            ][];
        };
        /**
         * BattlerSwitchedEvent
         * @example {
         *       "seq": 1,
         *       "index": 3,
         *       "at_ms": 1800000000000,
         *       "type": "switched",
         *       "seat": 1,
         *       "by": "ai",
         *       "swaps": [
         *         [
         *           5,
         *           7
         *         ],
         *         [
         *           1,
         *           9
         *         ]
         *       ]
         *     }
         */
        BattlerSwitchedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "switched";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            /** @description Only for the seats that may know. */
            swaps?: [
                number,
                number
            ][];
        };
        /**
         * BattlerView
         * @description The table from one seat. The last six fields are that seat's own, and null until made.
         * @example {
         *       "shown": [
         *         [
         *           "aurora-lynx",
         *           "lightning-lion",
         *           "glacier-goat",
         *           "lantern-snail",
         *           "thicket-panther",
         *           "geyser-hippo",
         *           "cinder-pup"
         *         ],
         *         [
         *           "copper-crane",
         *           "flint-ferret",
         *           "sunrise-drake",
         *           "icicle-weasel",
         *           "eclipse-dragon",
         *           "cocoa-yak",
         *           "mossy-boulder"
         *         ]
         *       ],
         *       "flips": [
         *         {
         *           "cards": [
         *             "glacier-goat",
         *             "sunrise-drake"
         *           ],
         *           "falls": [
         *             false,
         *             false
         *           ],
         *           "captured_by": null,
         *           "conceded": true,
         *           "attack": [
         *             1,
         *             3
         *           ],
         *           "bonus": [
         *             0,
         *             0
         *           ],
         *           "calls": [
         *             {
         *               "mine": "falls",
         *               "theirs": "stands"
         *             },
         *             {
         *               "mine": "stands",
         *               "theirs": "falls"
         *             }
         *           ],
         *           "right": [
         *             false,
         *             false
         *           ]
         *         },
         *         {
         *           "cards": [
         *             "aurora-lynx",
         *             "copper-crane"
         *           ],
         *           "falls": null,
         *           "captured_by": null,
         *           "conceded": false,
         *           "attack": null,
         *           "bonus": null,
         *           "calls": null,
         *           "right": null
         *         }
         *       ],
         *       "captures": [
         *         0,
         *         0
         *       ],
         *       "slots": [
         *         "aurora-lynx",
         *         "lightning-lion",
         *         "glacier-goat",
         *         "lantern-snail",
         *         "thicket-panther",
         *         "geyser-hippo",
         *         "cinder-pup",
         *         "glimmer-eel",
         *         "firework-frog",
         *         "pebble-crab"
         *       ],
         *       "swaps": [
         *         [
         *           3,
         *           7
         *         ],
         *         [
         *           5,
         *           8
         *         ],
         *         [
         *           1,
         *           9
         *         ]
         *       ],
         *       "line": [
         *         2,
         *         0,
         *         9,
         *         4,
         *         8,
         *         6,
         *         7
         *       ],
         *       "bench": [
         *         1,
         *         3,
         *         5
         *       ],
         *       "call": null,
         *       "rival_call": {
         *         "mine": "stands",
         *         "theirs": "falls"
         *       }
         *     }
         */
        BattlerView: {
            shown: [
                string[],
                string[]
            ];
            flips: components["schemas"]["BattlerFlip"][];
            captures: [
                number,
                number
            ];
            slots: string[] | null;
            swaps: [
                number,
                number
            ][] | null;
            line: number[] | null;
            bench: number[] | null;
            call: components["schemas"]["BattlerClaim"] | null;
            rival_call: components["schemas"]["BattlerClaim"] | null;
        };
        /** Board */
        Board: {
            entries: components["schemas"]["BoardEntry"][];
            next_cursor: string | null;
        };
        /**
         * BoardEntry
         * @description Rated results only. `auto_played` counts all the player's matches against people that the
         *     Keeper played for them.
         */
        BoardEntry: {
            player_id: string;
            name: string;
            tag: string;
            rating: number;
            wins: number;
            losses: number;
            draws: number;
            auto_played: number;
        };
        /** Bundle */
        Bundle: {
            /** @enum {string} */
            format: "flipledger-bundle/1";
            match: string;
            card_set: {
                [key: string]: unknown;
            };
            records: components["schemas"]["BundleRecord"][];
            secrets: components["schemas"]["BundleSecrets"];
            receipt: string | null;
            key: string | null;
            inclusion: components["schemas"]["Inclusion"] | null;
        };
        /**
         * BundleRecord
         * @description A record, and its hash in the chain.
         */
        BundleRecord: {
            seq: number;
            at_ms: number;
            input: {
                [key: string]: unknown;
            };
            events: {
                [key: string]: unknown;
            }[];
            hash: string;
        };
        /** BundleSecrets */
        BundleSecrets: {
            chain_key: string;
            seeds: (string | null)[];
        };
        /**
         * Calls
         * @description `accuracy` is null until a call has been made.
         */
        Calls: {
            made: number;
            right: number;
            accuracy: number | null;
        };
        /** Campaign */
        Campaign: components["schemas"]["SingularityCampaign"];
        /** CardSet */
        CardSet: components["schemas"]["BattlerCardSet"] | components["schemas"]["ConquerCardSet"] | components["schemas"]["HeroesCardSet"] | components["schemas"]["SingularityCardSet"] | components["schemas"]["TrioCardSet"];
        /**
         * CardsGranted
         * @description Staff granted a player these copies.
         */
        CardsGranted: {
            player_id: string;
            game: string;
            reference: string | null;
            copies: components["schemas"]["Copy"][];
        };
        /**
         * CardsRevoked
         * @description Staff took these copies back.
         */
        CardsRevoked: {
            player_id: string;
            game: string;
            reference: string | null;
            copies: components["schemas"]["Copy"][];
        };
        /** CareerLine */
        CareerLine: {
            player_id: string;
            game: string;
            tickets: {
                [key: string]: components["schemas"]["Ticket"];
            };
            balances: {
                [key: string]: number;
            };
            standing: components["schemas"]["CareerTotals"];
        };
        /**
         * CareerTotals
         * @description `wins`, `losses` and `draws` are rated ones; `tallies` has all, by kind of opponent.
         *
         *     `calls_made` and `calls_right` are the sums of the game's `accuracy_tallies`.
         *     `progress` is that of the game's campaign, once a match has moved it.
         */
        CareerTotals: {
            rating: number;
            wins: number;
            losses: number;
            draws: number;
            calls_made: number;
            calls_right: number;
            tallies: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            progress: {
                [key: string]: unknown;
            } | null;
        };
        /** Careers */
        Careers: {
            careers: components["schemas"]["CareerLine"][];
            next_cursor: string | null;
        };
        /**
         * Challenge
         * @description `from` and `invited` are player ids. With nobody invited, whoever has the id may accept.
         *
         *     `to` is the one who is invited, if there is just one. While it is open, `seated` has those who
         *     have taken one of the `seats`. `version` is another number whenever `seated` or
         *     `declined` is different. `unrated` is why it would not be rated if it were dealt now, to you and
         *     to those who are known to play.
         *
         *     If staff made it, `from` is `organiser`, a seat is kept for each of `invited` in that order, and
         *     `reference` is theirs.
         */
        Challenge: components["schemas"]["BattlerChallenge"] | components["schemas"]["ConquerChallenge"] | components["schemas"]["HeroesChallenge"] | components["schemas"]["SingularityChallenge"] | components["schemas"]["TrioChallenge"];
        /**
         * ChallengeDeclined
         * @description A player turned down the seat that staff kept for them, which ends the challenge.
         */
        ChallengeDeclined: {
            challenge_id: string;
            game: string;
            reference: string | null;
            invited: string[];
            seated: string[];
            declined: string[];
        };
        /**
         * ChallengeExpired
         * @description A challenge ran out of time. `seated` are those who had taken a seat.
         */
        ChallengeExpired: {
            challenge_id: string;
            game: string;
            reference: string | null;
            invited: string[];
            seated: string[];
            declined: string[];
        };
        /**
         * ChallengeMessage
         * @description A challenge from you, to you or at which you sit has opened for you, or has closed.
         */
        ChallengeMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "challenge";
            challenge: components["schemas"]["Challenge"];
        };
        /** Challenges */
        Challenges: {
            challenges: components["schemas"]["Challenge"][];
            next_cursor: string | null;
        };
        /**
         * Chronicle
         * @description A page may be short, or empty, and still have a `next_cursor`.
         */
        Chronicle: components["schemas"]["SingularityChronicle"];
        /** Claim */
        Claim: {
            index: number;
        };
        /** ClientMessage */
        ClientMessage: components["schemas"]["LoginMessage"] | components["schemas"]["WatchMessage"] | components["schemas"]["UnwatchMessage"] | components["schemas"]["CommandMessage"] | components["schemas"]["RequestMessage"] | components["schemas"]["PingMessage"];
        /** Collection */
        Collection: {
            copies: components["schemas"]["OwnedCopy"][];
            balances: {
                [key: string]: number;
            };
            next_cursor: string | null;
        };
        /**
         * Command
         * @description An answer to the prompt with that id.
         */
        Command: {
            /** @example 1 */
            prompt: number;
            action: components["schemas"]["Action"];
        };
        /** CommandMessage */
        CommandMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "command";
            match_id: string;
            prompt: number;
            action: components["schemas"]["Action"];
            id?: number | string | null;
        };
        /**
         * Committed
         * @description The command is in the log, which has reached this record. The match comes as an `update`.
         */
        Committed: {
            seq: number;
            head: string;
        };
        /** ConquerAction */
        ConquerAction: components["schemas"]["ConquerDrawAction"] | components["schemas"]["ConquerPayAction"] | components["schemas"]["ConquerDeclineAction"] | components["schemas"]["ConquerFlipAction"] | components["schemas"]["ConquerAttackAction"] | components["schemas"]["ConquerSellAction"];
        /**
         * ConquerAttackAction
         * @description `ammunition` is the value of the cards to spend.
         * @example {
         *       "type": "attack",
         *       "place": 11,
         *       "ammunition": 10
         *     }
         */
        ConquerAttackAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            place: number;
            ammunition: number;
        };
        /**
         * ConquerAttackActionOutput
         * @description `ammunition` is the value of the cards to spend.
         */
        ConquerAttackActionOutput: {
            /** @constant */
            type: "attack";
            place: number;
            ammunition: number;
        };
        /**
         * ConquerAttackedEvent
         * @example {
         *       "seq": 5,
         *       "index": 84,
         *       "at_ms": 1800000000000,
         *       "type": "attacked",
         *       "place": 6,
         *       "spent": [
         *         5,
         *         5,
         *         5
         *       ],
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        ConquerAttackedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attacked";
            place: number;
            spent: number[];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * ConquerBoughtEvent
         * @example {
         *       "seq": 5,
         *       "index": 4,
         *       "at_ms": 1800000000000,
         *       "type": "bought",
         *       "value": 5,
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        ConquerBoughtEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bought";
            value: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * ConquerCardSet
         * @description A game's cards, each with an `id` and a `name`, and what a new player gets.
         *
         *     The methods serve those who publish a set of their own. No match depends on them.
         * @example {
         *       "cards": [],
         *       "game": "conquer",
         *       "starter_deck": [],
         *       "starter_extras": [],
         *       "set": "03232288618d5825ed016f123706c7fa5c1d5a7d4b114c99096f1a174097b55b"
         *     }
         */
        ConquerCardSet: {
            set: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "conquer";
            cards: unknown[];
            starter_deck: string[];
            starter_extras: string[];
        };
        /**
         * ConquerChallenge
         * @description `from` and `invited` are player ids. With nobody invited, whoever has the id may accept.
         *
         *     `to` is the one who is invited, if there is just one. While it is open, `seated` has those who
         *     have taken one of the `seats`. `version` is another number whenever `seated` or
         *     `declined` is different. `unrated` is why it would not be rated if it were dealt now, to you and
         *     to those who are known to play.
         *
         *     If staff made it, `from` is `organiser`, a seat is kept for each of `invited` in that order, and
         *     `reference` is theirs.
         */
        ConquerChallenge: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "conquer";
            options: components["schemas"]["ConquerOptionsOutput"];
            from: string;
            from_name: string;
            from_tag: string | null;
            to: string | null;
            invited: string[];
            declined: string[];
            seats: number;
            seated: components["schemas"]["Sitter"][];
            rematch_of: string | null;
            /** @enum {string} */
            status: "accepted" | "cancelled" | "declined" | "expired" | "open";
            expires_ms: number;
            match_id: string | null;
            version: number;
            unrated: ("daily_limit" | "gain_limit" | "options") | null;
            reference: string | null;
        };
        /**
         * ConquerDealtEvent
         * @example {
         *       "seq": 1,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "dealt",
         *       "first": 1,
         *       "seat": null,
         *       "by": "player"
         *     }
         */
        ConquerDealtEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealt";
            first: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * ConquerDeclineAction
         * @description Discard the card just drawn, which ends the purchase phase.
         * @example {
         *       "type": "decline"
         *     }
         */
        ConquerDeclineAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline";
        };
        /**
         * ConquerDiscardedEvent
         * @description The card just drawn was not bought, which ends the purchase phase.
         * @example {
         *       "seq": 5,
         *       "index": 23,
         *       "at_ms": 1800000000000,
         *       "type": "discarded",
         *       "value": 1,
         *       "why": "declined",
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        ConquerDiscardedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discarded";
            value: number;
            /** @enum {string} */
            why: "cannot_pay" | "declined";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * ConquerDrawAction
         * @description Turn up the top card of the ammunition deck, to buy it.
         * @example {
         *       "type": "draw"
         *     }
         */
        ConquerDrawAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "draw";
        };
        /**
         * ConquerDrewEvent
         * @example {
         *       "seq": 5,
         *       "index": 3,
         *       "at_ms": 1800000000000,
         *       "type": "drew",
         *       "value": 5,
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        ConquerDrewEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drew";
            value: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * ConquerEntry
         * @description The entry of a game to which players bring nothing.
         * @example {}
         */
        ConquerEntry: Record<string, never>;
        /**
         * ConquerEntryOutput
         * @description The entry of a game to which players bring nothing.
         */
        ConquerEntryOutput: Record<string, never>;
        /** ConquerEvent */
        ConquerEvent: components["schemas"]["ConquerDealtEvent"] | components["schemas"]["ConquerRoundBeganEvent"] | components["schemas"]["ConquerDrewEvent"] | components["schemas"]["ConquerBoughtEvent"] | components["schemas"]["ConquerDiscardedEvent"] | components["schemas"]["ConquerFlippedEvent"] | components["schemas"]["ConquerAttackedEvent"] | components["schemas"]["ConquerSoldEvent"] | components["schemas"]["OpenedEvent"] | components["schemas"]["TimedOutEvent"] | components["schemas"]["ReturnedEvent"] | components["schemas"]["HandedOverEvent"] | components["schemas"]["ExtendedEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["VoidedEvent"];
        /**
         * ConquerFlipAction
         * @example {
         *       "type": "flip",
         *       "place": 24
         *     }
         */
        ConquerFlipAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flip";
            place: number;
        };
        /** ConquerFlipActionOutput */
        ConquerFlipActionOutput: {
            /** @constant */
            type: "flip";
            place: number;
        };
        /**
         * ConquerFlippedEvent
         * @example {
         *       "seq": 1,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "flipped",
         *       "place": 5,
         *       "value": 10,
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        ConquerFlippedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flipped";
            place: number;
            value: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * ConquerJoin
         * @description `entry` and `options` have the game's own shapes, and default to the usual ones.
         *
         *     With no `entry`, you are dealt the one that you last saved, even while the join was waiting.
         *
         *     `entropy` is up to 32 bytes in hex, mixed into your deal. `ticket` is the counter that you
         *     mean to spend: if it is spent already, the answer is what it bought, unless that was dealt
         *     with other entropy.
         */
        ConquerJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "conquer";
            entry?: components["schemas"]["ConquerEntry"] | null;
            options?: components["schemas"]["ConquerOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
        };
        /**
         * ConquerKeptSeats
         * @description `players` are in the order of their seats, and have `show_up_s` seconds to accept.
         *
         *     `reference` is your own. It comes back in the challenge, the match and their webhooks.
         */
        ConquerKeptSeats: {
            reason?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "conquer";
            /**
             * @example [
             *       "p_06aqe1nvk4c8h3j5t7m9b2df",
             *       "p_06aqe1o0r2g6l8s4u1i3e5kc"
             *     ]
             */
            players: string[];
            options?: components["schemas"]["ConquerOptions"] | null;
            reference?: string | null;
            show_up_s?: number | null;
        };
        /**
         * ConquerLegal
         * @description What the seat to move may do at a `turn` prompt. A sale is of any one or more of `sales`.
         */
        ConquerLegal: {
            draw: boolean;
            flips: number[];
            attacks: components["schemas"]["ConquerAttackActionOutput"][];
            sales: number[];
        };
        /**
         * ConquerMatch
         * @description `seat` is the caller's, or null for a spectator.
         *
         *     `damage` is there only if the log cannot be replayed to its end, and says where it stops. All
         *     else then shows the match up to that place; if that is the first record, there is no `view`.
         *     `unrated` is there from the deal on if the match asks to be rated and a limit forbids it.
         *     `reference` is there, for its players and staff, if a backend seated them with one.
         * @example {
         *       "id": "m_example",
         *       "game": "conquer",
         *       "rules_version": 1,
         *       "status": "playing",
         *       "seq": 4,
         *       "head": "0000000000000000000000000000000000000000000000000000000000000000",
         *       "now_ms": 1800000000000,
         *       "seat": 0,
         *       "options": {
         *         "stakes": "friendly",
         *         "rated": false,
         *         "size": 6
         *       },
         *       "card_set": "03232288618d5825ed016f123706c7fa5c1d5a7d4b114c99096f1a174097b55b",
         *       "seats": [
         *         {
         *           "player_id": "p_example",
         *           "name": "Ada",
         *           "tag": "7KD4MX",
         *           "kind": "human",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         },
         *         {
         *           "player_id": null,
         *           "name": "AI rival",
         *           "tag": null,
         *           "kind": "ai",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         }
         *       ],
         *       "clocks_ms": {},
         *       "prompts": [
         *         {
         *           "id": 8,
         *           "seat": 0,
         *           "kind": "turn",
         *           "deadline_ms": null
         *         }
         *       ],
         *       "view": {
         *         "size": 6,
         *         "values": [
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           10,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           7,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           7,
         *           7,
         *           null,
         *           null,
         *           null,
         *           null,
         *           3,
         *           3,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null
         *         ],
         *         "owners": [
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           1,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           1,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           1,
         *           0,
         *           null,
         *           null,
         *           null,
         *           null,
         *           1,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null,
         *           null
         *         ],
         *         "deck_left": 64,
         *         "round": 4,
         *         "first": 1,
         *         "to_move": 0,
         *         "tokens": [
         *           5,
         *           6
         *         ],
         *         "ammunition": [
         *           [],
         *           []
         *         ],
         *         "discarded": [],
         *         "offer": null,
         *         "last_actions": [
         *           {
         *             "type": "flip",
         *             "place": 18
         *           },
         *           {
         *             "type": "flip",
         *             "place": 23
         *           }
         *         ],
         *         "legal": {
         *           "draw": false,
         *           "flips": [
         *             0,
         *             6,
         *             12,
         *             24,
         *             30
         *           ],
         *           "attacks": [],
         *           "sales": [
         *             18
         *           ]
         *         }
         *       },
         *       "result": null
         *     }
         */
        ConquerMatch: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "conquer";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            seq: number;
            head: string;
            now_ms: number;
            seat: number | null;
            options: components["schemas"]["ConquerOptionsOutput"];
            card_set: string;
            seats: components["schemas"]["Seat"][];
            clocks_ms: {
                [key: string]: number;
            };
            prompts: components["schemas"]["Prompt"][];
            view: components["schemas"]["ConquerView"] | null;
            result: components["schemas"]["Result"] | null;
            damage?: string;
            /** @enum {string} */
            unrated?: "daily_limit" | "gain_limit" | "options";
            reference?: string;
        };
        /**
         * ConquerMatchSettled
         * @description A match passed its audit, and its cards and ratings have moved. `receipt` is signed.
         */
        ConquerMatchSettled: {
            match_id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "conquer";
            players: (string | null)[];
            reference: string | null;
            kinds: ("ai" | "human" | "keeper")[];
            options: components["schemas"]["ConquerOptionsOutput"];
            result: components["schemas"]["SignedResult"];
            ratings: components["schemas"]["RatingChange"][];
            rewards: components["schemas"]["Payout"][];
            receipt: string;
        };
        /**
         * ConquerMatchSummary
         * @description `settled_ms`, `result` and each seat's `auto_played` are null until it is settled.
         */
        ConquerMatchSummary: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "conquer";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            /** @enum {string} */
            origin: "challenge" | "house" | "queue";
            options: components["schemas"]["ConquerOptionsOutput"];
            opened_ms: number;
            settled_ms: number | null;
            seat: number | null;
            seats: components["schemas"]["SeatSummary"][];
            result: components["schemas"]["Result"] | null;
        };
        /**
         * ConquerNewChallenge
         * @description A join, and optionally the ids of those who alone may accept: `to` one, or `invite` some.
         */
        ConquerNewChallenge: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "conquer";
            entry?: components["schemas"]["ConquerEntry"] | null;
            options?: components["schemas"]["ConquerOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
            to?: string | null;
            invite?: string[];
        };
        /**
         * ConquerOptions
         * @example {
         *       "stakes": "friendly",
         *       "rated": false,
         *       "size": 5
         *     }
         */
        ConquerOptions: {
            /**
             * @description By default `"friendly"`.
             * @enum {string}
             */
            stakes?: "friendly";
            /** @description By default `false`. */
            rated?: boolean;
            /**
             * @description By default `5`.
             * @enum {integer}
             */
            size?: 5 | 6;
        };
        /** ConquerOptionsOutput */
        ConquerOptionsOutput: {
            /** @enum {string} */
            stakes: "friendly";
            rated: boolean;
            /** @enum {integer} */
            size: 5 | 6;
        };
        /**
         * ConquerPayAction
         * @description Buy the card just drawn.
         * @example {
         *       "type": "pay"
         *     }
         */
        ConquerPayAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pay";
        };
        /**
         * ConquerRoundBeganEvent
         * @description Rounds count from 1, and `income` is by seat.
         * @example {
         *       "seq": 1,
         *       "index": 1,
         *       "at_ms": 1800000000000,
         *       "type": "round_began",
         *       "round": 1,
         *       "income": [
         *         0,
         *         0
         *       ],
         *       "seat": null,
         *       "by": "player"
         *     }
         */
        ConquerRoundBeganEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_began";
            round: number;
            income: number[];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * ConquerSeatedJoin
         * @description A join that may name its `seat`, and so its team. Otherwise it takes the first free one.
         */
        ConquerSeatedJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "conquer";
            entry?: components["schemas"]["ConquerEntry"] | null;
            options?: components["schemas"]["ConquerOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
        };
        /**
         * ConquerSellAction
         * @example {
         *       "type": "sell",
         *       "places": [
         *         24
         *       ]
         *     }
         */
        ConquerSellAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sell";
            places: number[];
        };
        /** ConquerSellActionOutput */
        ConquerSellActionOutput: {
            /** @constant */
            type: "sell";
            places: number[];
        };
        /**
         * ConquerSoldEvent
         * @example {
         *       "seq": 3,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "sold",
         *       "places": [
         *         24
         *       ],
         *       "tokens": 3,
         *       "seat": 0,
         *       "by": "player"
         *     }
         */
        ConquerSoldEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sold";
            places: number[];
            tokens: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * ConquerView
         * @description `values` and `owners` are by place, and pairs are by seat.
         * @example {
         *       "size": 6,
         *       "values": [
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         10,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         7,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         7,
         *         7,
         *         null,
         *         null,
         *         null,
         *         null,
         *         3,
         *         3,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null
         *       ],
         *       "owners": [
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         1,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         1,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         1,
         *         0,
         *         null,
         *         null,
         *         null,
         *         null,
         *         1,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null,
         *         null
         *       ],
         *       "deck_left": 64,
         *       "round": 4,
         *       "first": 1,
         *       "to_move": 0,
         *       "tokens": [
         *         5,
         *         6
         *       ],
         *       "ammunition": [
         *         [],
         *         []
         *       ],
         *       "discarded": [],
         *       "offer": null,
         *       "last_actions": [
         *         {
         *           "type": "flip",
         *           "place": 18
         *         },
         *         {
         *           "type": "flip",
         *           "place": 23
         *         }
         *       ],
         *       "legal": {
         *         "draw": false,
         *         "flips": [
         *           0,
         *           6,
         *           12,
         *           24,
         *           30
         *         ],
         *         "attacks": [],
         *         "sales": [
         *           18
         *         ]
         *       }
         *     }
         */
        ConquerView: {
            size: number;
            values: (number | null)[];
            owners: (number | null)[];
            deck_left: number;
            round: number;
            first: number | null;
            to_move: number | null;
            tokens: number[];
            ammunition: number[][];
            discarded: number[];
            offer: number | null;
            last_actions: (components["schemas"]["ConquerFlipActionOutput"] | components["schemas"]["ConquerAttackActionOutput"] | components["schemas"]["ConquerSellActionOutput"] | null)[];
            legal: components["schemas"]["ConquerLegal"];
        };
        /** Copies */
        Copies: {
            copies: components["schemas"]["HeldCopy"][];
            next_cursor: string | null;
        };
        /**
         * Copy
         * @description One ownable instance of a card.
         */
        Copy: {
            id: string;
            card: string;
        };
        /** CopyHistory */
        CopyHistory: {
            id: string;
            game: string;
            card: string;
            owner: string | null;
            history: components["schemas"]["CopyStep"][];
            next_cursor: string | null;
        };
        /**
         * CopyStep
         * @description One move. Null for `from` or `to` is the house; `events` are those of the deciding flip.
         */
        CopyStep: {
            step: number;
            from: string | null;
            to: string | null;
            cause: string;
            at_ms: number;
            match_id: string | null;
            flip: number | null;
            events: components["schemas"]["Event"][];
        };
        /**
         * Credentials
         * @description The token is shown this once.
         */
        Credentials: {
            id: string;
            name: string;
            tag: string;
            token: string;
        };
        /** Credit */
        Credit: {
            reason?: string | null;
            player_id: string;
            game: string;
            reference?: string | null;
            currency: string;
            amount: number;
        };
        /**
         * Customer
         * @description `ready_ms` is by offer: from when you may take it, which may be long past.
         */
        Customer: {
            ticket: components["schemas"]["Ticket"] | null;
            balances: {
                [key: string]: number;
            };
            ready_ms: {
                [key: string]: number;
            };
        };
        /**
         * Draw
         * @description A pack or, with `open_until_ms`, a drop. `player_id` opened or called it.
         */
        Draw: {
            id: string;
            game: string;
            offer: string;
            player_id: string;
            ticket: number;
            price: components["schemas"]["Money"] | null;
            at_ms: number;
            open_until_ms: number | null;
            cards: components["schemas"]["DrawnCard"][];
        };
        /** DrawBundle */
        DrawBundle: {
            /** @enum {string} */
            format: "flipledger-draw/1";
            card_set: {
                [key: string]: unknown;
            };
            receipt: string;
            key: string;
            inclusion: components["schemas"]["Inclusion"];
        };
        /**
         * DrawMade
         * @description A player opened a pack, or made a drop, whose copies are nobody's until they are claimed.
         */
        DrawMade: {
            draw_id: string;
            player_id: string;
            game: string;
            offer: string;
            price: components["schemas"]["Money"] | null;
            copies: components["schemas"]["Copy"][];
            is_drop: boolean;
        };
        /**
         * DrawnCard
         * @description `player_id` got the copy; it is null for a dropped card that nobody has claimed.
         */
        DrawnCard: {
            card: string;
            copy: string;
            player_id: string | null;
        };
        /** Drops */
        Drops: {
            drops: components["schemas"]["Draw"][];
            next_cursor: string | null;
        };
        /**
         * EndedEvent
         * @description Play is over. The transfers happen at settlement.
         * @example {
         *       "seq": 11,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "ended",
         *       "winners": [
         *         0
         *       ],
         *       "places": [
         *         1,
         *         2
         *       ],
         *       "reason": "sudden_death",
         *       "transfers": [
         *         {
         *           "copy": "0.2",
         *           "card": "glacier-goat",
         *           "from": 0,
         *           "to": 1,
         *           "flip": 1
         *         },
         *         {
         *           "copy": "example/0.1",
         *           "card": "copper-crane",
         *           "from": 1,
         *           "to": 0,
         *           "flip": 2
         *         },
         *         {
         *           "copy": "example/0.2",
         *           "card": "flint-ferret",
         *           "from": 1,
         *           "to": 0,
         *           "flip": 8
         *         }
         *       ],
         *       "seat": null,
         *       "by": "player"
         *     }
         */
        EndedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ended";
            winners: number[];
            places: number[];
            reason: string;
            transfers: components["schemas"]["Transfer"][];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /** Entry */
        Entry: components["schemas"]["BattlerEntry"] | components["schemas"]["ConquerEntry"] | components["schemas"]["HeroesEntry"] | components["schemas"]["SingularityEntry"] | components["schemas"]["TrioEntry"];
        /** EntryOutput */
        EntryOutput: components["schemas"]["BattlerEntryOutput"] | components["schemas"]["ConquerEntryOutput"] | components["schemas"]["HeroesEntryOutput"] | components["schemas"]["SingularityEntryOutput"] | components["schemas"]["TrioEntryOutput"];
        /**
         * ErrorCode
         * @enum {string}
         */
        ErrorCode: "already_claimed" | "already_linked" | "bad_signature" | "balance_too_low" | "blocked" | "body_too_large" | "campaign_is_solo" | "card_not_held" | "cards_not_owned" | "challenge_accepted" | "challenge_busy" | "challenge_cancelled" | "challenge_declined" | "challenge_expired" | "consumable_not_held" | "copy_changed_hands" | "copy_staked" | "core_choice" | "database_unavailable" | "deck_size" | "draining" | "drop_closed" | "endorsement_required" | "gain_limit" | "idempotency_key_reused" | "illegal_action" | "illegal_answer" | "illegal_arrange" | "illegal_attack" | "illegal_cast" | "illegal_choice" | "illegal_draw" | "illegal_flip" | "illegal_pick" | "illegal_play" | "illegal_reveal" | "illegal_sale" | "illegal_set" | "illegal_switch" | "illegal_target" | "in_maintenance" | "internal_error" | "invalid_action" | "invalid_body" | "invalid_card_set" | "invalid_entropy" | "invalid_entry" | "invalid_idempotency_key" | "invalid_jwt" | "invalid_message" | "invalid_name" | "invalid_nonce" | "invalid_options" | "invalid_parameter" | "invalid_query" | "invalid_tag" | "invalid_token" | "just_declined" | "jwks_unavailable" | "keeper_not_offered" | "keeps_limit" | "keeps_needs_everyone" | "keeps_paused" | "key_not_lost" | "key_taken" | "log_damaged" | "login_off" | "login_required" | "login_taken" | "login_too_late" | "maintenance" | "match_auditing" | "match_busy" | "match_damaged" | "match_ended" | "match_not_over" | "match_not_settled" | "match_open" | "match_over" | "match_stopped" | "match_too_long" | "method_not_allowed" | "must_cast_or_draw" | "name_offensive" | "name_reserved" | "no_alarm" | "no_card_sets" | "no_checkpoint" | "no_legal_actions" | "no_node_ready" | "no_rival" | "not_a_drop" | "not_a_websocket" | "not_found" | "not_in_maintenance" | "not_invitable" | "not_quarantined" | "not_queued" | "not_your_challenge" | "not_your_match" | "not_your_prompt" | "offer_not_ready" | "options_differ" | "over_budget" | "overloaded" | "own_account" | "own_challenge" | "place_closed" | "power_not_ready" | "practice_is_solo" | "prompt_answered" | "prompt_expired" | "rate_limited" | "rated_challenges_off" | "realm_sets_terms" | "reference_reused" | "rename_too_soon" | "repeated_skill" | "replay_pending" | "retired_key" | "rival_absent" | "rival_unready" | "rules_changed" | "rules_not_installed" | "seat_taken" | "signing_key_missing" | "signup_off" | "spellbook_copies" | "spellbook_elements" | "spellbook_legendaries" | "spellbook_numbers" | "spellbook_size" | "suspended" | "team_size" | "ticket_spent" | "ticket_unknown" | "token_required" | "too_many_blocks" | "too_many_copies" | "too_many_reports" | "too_many_sockets" | "too_many_waits" | "too_many_watched" | "too_many_webhooks" | "unknown_campaign" | "unknown_card" | "unknown_card_set" | "unknown_challenge" | "unknown_code" | "unknown_copy" | "unknown_core" | "unknown_currency" | "unknown_draw" | "unknown_game" | "unknown_key" | "unknown_match" | "unknown_monitor" | "unknown_offer" | "unknown_operation" | "unknown_place" | "unknown_player" | "unknown_prompt" | "unknown_reference" | "unknown_rules_version" | "unknown_seq" | "unknown_skill" | "unknown_staff_key" | "unknown_tile" | "unknown_webhook" | "unknown_wizard" | "unreadable_body" | "wrong_address" | "wrong_game" | "wrong_login" | "wrong_phase" | "wrong_role";
        /** ErrorMessage */
        ErrorMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "error";
            id: number | string | null;
            problem: components["schemas"]["Problem"];
        };
        /** Event */
        Event: components["schemas"]["BattlerEvent"] | components["schemas"]["ConquerEvent"] | components["schemas"]["HeroesEvent"] | components["schemas"]["SingularityEvent"] | components["schemas"]["TrioEvent"];
        /**
         * Events
         * @description Each event has `seq`, `index`, `at_ms`, `type`, `seat` and `by`, and its type's fields.
         */
        Events: {
            events: components["schemas"]["Event"][];
            next_cursor: string | null;
        };
        /**
         * Exchange
         * @description Each one of `currency` buys `buys`.
         */
        Exchange: {
            currency: string;
            buys: components["schemas"]["Money"];
        };
        /** Explained */
        Explained: {
            reason?: string | null;
        };
        /**
         * Export
         * @description `matches` is the newest 1,000; its cursor continues at `/v1/me/matches`.
         *
         *     `campaigns` has your progress in each, as it is stored. `reports` are those that you made.
         */
        Export: {
            id: string;
            name: string;
            tag: string;
            created_ms: number;
            linked: boolean;
            keys: string[];
            suspension: components["schemas"]["SuspensionOutput"] | null;
            blocks: components["schemas"]["Person"][];
            reports: components["schemas"]["Report"][];
            stats: components["schemas"]["Stats"][];
            copies: components["schemas"]["ExportedCopy"][];
            ledger: components["schemas"]["ExportedMove"][];
            payments: components["schemas"]["ExportedPayment"][];
            draws: string[];
            saved_entries: {
                [key: string]: components["schemas"]["EntryOutput"] | null;
            };
            campaigns: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
            matches: components["schemas"]["MatchList"];
        };
        /** ExportedCopy */
        ExportedCopy: {
            id: string;
            game: string;
            card: string;
            acquired_ms: number;
        };
        /**
         * ExportedMove
         * @description A copy that came to you or left you. Null for `from` or `to` is the house.
         */
        ExportedMove: {
            copy: string;
            step: number;
            game: string;
            card: string;
            from: string | null;
            to: string | null;
            cause: string;
            match_id: string | null;
            flip: number | null;
            at_ms: number;
        };
        /**
         * ExportedPayment
         * @description `source` is the id of the match or the draw, and `rivals` are those of such a match.
         */
        ExportedPayment: {
            game: string;
            currency: string;
            step: number;
            amount: number;
            balance: number;
            cause: string;
            source: string | null;
            rivals: string | null;
            at_ms: number;
        };
        /**
         * ExtendedEvent
         * @description Every running clock got back the time that an outage took.
         */
        ExtendedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "extended";
            by_ms: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * Fairness
         * @description Each monitor is listed twice: as epoch 0, and in its current epoch.
         */
        Fairness: {
            monitors: components["schemas"]["MonitorReading"][];
            alarms: components["schemas"]["Alarm"][];
            win_rates: components["schemas"]["WinRate"][];
            accuracy: components["schemas"]["Accuracy"][];
        };
        /**
         * FairnessAlarm
         * @description A monitor's evidence has reached its threshold.
         */
        FairnessAlarm: {
            game: string;
            monitor: string;
            reading: components["schemas"]["Reading"];
        };
        /**
         * Flow
         * @description The matches in which cards went from one player to the other, and those in which back.
         */
        Flow: {
            game: string;
            from: string;
            from_name: string;
            from_tag: string;
            to: string;
            to_name: string;
            to_tag: string;
            matches: number;
            cards: number;
            matches_back: number;
            cards_back: number;
            last_ms: number;
        };
        /** Flows */
        Flows: {
            receivers: components["schemas"]["Receiver"][];
            flows: components["schemas"]["Flow"][];
            next_cursor: string | null;
        };
        /**
         * Frame
         * @description One record's events, and the view that they left.
         */
        Frame: {
            seq: number;
            at_ms: number;
            events: components["schemas"]["Event"][];
            view: components["schemas"]["View"];
        };
        /** GameSummary */
        GameSummary: {
            id: string;
            rules_version: number;
        };
        /** Games */
        Games: {
            games: components["schemas"]["GameSummary"][];
            next_cursor: string | null;
        };
        /** Grant */
        Grant: {
            reason?: string | null;
            player_id: string;
            game: string;
            reference?: string | null;
            cards: string[];
        };
        /** Granted */
        Granted: {
            copies: string[];
        };
        /**
         * HandedOverEvent
         * @description The Keeper plays the seat from here.
         * @example {
         *       "seq": 10,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "handed_over",
         *       "seat": 1,
         *       "by": "player"
         *     }
         */
        HandedOverEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "handed_over";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /** Health */
        Health: {
            status: string;
        };
        /** HeartbeatMessage */
        HeartbeatMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "heartbeat";
            now_ms: number;
        };
        /**
         * HeldCopy
         * @description `owner` is null if the house has it.
         */
        HeldCopy: {
            id: string;
            game: string;
            card: string;
            owner: string | null;
        };
        /**
         * HeroesAcceptAction
         * @description Take an Option.
         * @example {
         *       "type": "accept"
         *     }
         */
        HeroesAcceptAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept";
        };
        /**
         * HeroesAcceptActionOutput
         * @description Take an Option.
         */
        HeroesAcceptActionOutput: {
            /** @constant */
            type: "accept";
        };
        /** HeroesAction */
        HeroesAction: components["schemas"]["HeroesPlayAction"] | components["schemas"]["HeroesDiscardAction"] | components["schemas"]["HeroesRevealAction"] | components["schemas"]["HeroesPassAction"] | components["schemas"]["HeroesAcceptAction"] | components["schemas"]["HeroesTargetAction"] | components["schemas"]["HeroesExchangeAction"] | components["schemas"]["HeroesReplaceAction"] | components["schemas"]["HeroesTakeAction"] | components["schemas"]["HeroesNameResultAction"];
        /**
         * HeroesBonus
         * @description What the Stay or Hidden effect of the card that `seat` has at `place` comes to.
         */
        HeroesBonus: {
            seat: number;
            place: number;
            card: string;
            amount: number;
        };
        /**
         * HeroesCancelledEvent
         * @description None of the effects of this card of `seat`'s will happen.
         * @example {
         *       "seq": 27,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "cancelled",
         *       "card": "brisa-pedlar",
         *       "seat": 1,
         *       "by": "player"
         *     }
         */
        HeroesCancelledEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancelled";
            card: string;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesCard
         * @description `effects` happen in order, on entry or when revealed, and a Judge succeeds on `judge_suits`.
         *
         *     A `bonus` above 0 adds to its holder's scores in `bonus_to`, and one below 0 takes from the
         *     rival's. `text` is made from the other fields, whatever was given for it.
         */
        HeroesCard: {
            id: string;
            name: string;
            hero: string;
            /** @enum {string} */
            element: "moon" | "star" | "sun";
            points: number;
            /** @enum {string} */
            suit: "clubs" | "diamonds" | "hearts" | "spades";
            /** @enum {string} */
            type: "advance" | "awaken" | "entry" | "hidden" | "reveal" | "stay";
            /** @enum {string} */
            when: "judge" | "never" | "rival_effect" | "rival_plays" | "you_play";
            effects: ("acquire" | "cancel" | "deploy" | "destroy" | "draw" | "exchange" | "force_reveal" | "harvest" | "instant" | "invalidate" | "judge" | "judge_again" | "name_result" | "option" | "replace")[];
            judge_suits: ("clubs" | "diamonds" | "hearts" | "spades")[];
            bonus: number;
            bonus_to: ("moon" | "star" | "sun")[];
            /** @enum {string} */
            per: "ally" | "face_down" | "foe" | "namesake" | "once" | "suit";
            text: string;
        };
        /**
         * HeroesCardSet
         * @description The public deck has each card once. Players own none.
         * @example {
         *       "cards": [
         *         {
         *           "bonus": 0,
         *           "bonus_to": [],
         *           "effects": [
         *             "instant"
         *           ],
         *           "element": "sun",
         *           "hero": "Aurel",
         *           "id": "aurel-lamplighter",
         *           "judge_suits": [],
         *           "name": "Aurel the Lamplighter",
         *           "per": "once",
         *           "points": 2,
         *           "suit": "clubs",
         *           "text": "Entry: gain 1 CP (Instant).",
         *           "type": "entry",
         *           "when": "never"
         *         },
         *         {
         *           "bonus": 0,
         *           "bonus_to": [],
         *           "effects": [
         *             "draw"
         *           ],
         *           "element": "sun",
         *           "hero": "Aurel",
         *           "id": "aurel-bellringer",
         *           "judge_suits": [],
         *           "name": "Aurel the Bellringer",
         *           "per": "once",
         *           "points": 3,
         *           "suit": "diamonds",
         *           "text": "Entry: draw a card.",
         *           "type": "entry",
         *           "when": "never"
         *         }
         *       ],
         *       "game": "heroes",
         *       "starter_deck": [],
         *       "starter_extras": [],
         *       "set": "e1a77ed05e7eaee7a14f9a1b78cc36e97189275d6b2465778482a10eb3c5878d"
         *     }
         */
        HeroesCardSet: {
            set: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "heroes";
            cards: components["schemas"]["HeroesCard"][];
            starter_deck: string[];
            starter_extras: string[];
        };
        /**
         * HeroesChallenge
         * @description `from` and `invited` are player ids. With nobody invited, whoever has the id may accept.
         *
         *     `to` is the one who is invited, if there is just one. While it is open, `seated` has those who
         *     have taken one of the `seats`. `version` is another number whenever `seated` or
         *     `declined` is different. `unrated` is why it would not be rated if it were dealt now, to you and
         *     to those who are known to play.
         *
         *     If staff made it, `from` is `organiser`, a seat is kept for each of `invited` in that order, and
         *     `reference` is theirs.
         */
        HeroesChallenge: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "heroes";
            options: components["schemas"]["HeroesOptionsOutput"];
            from: string;
            from_name: string;
            from_tag: string | null;
            to: string | null;
            invited: string[];
            declined: string[];
            seats: number;
            seated: components["schemas"]["Sitter"][];
            rematch_of: string | null;
            /** @enum {string} */
            status: "accepted" | "cancelled" | "declined" | "expired" | "open";
            expires_ms: number;
            match_id: string | null;
            version: number;
            unrated: ("daily_limit" | "gain_limit" | "options") | null;
            reference: string | null;
        };
        /**
         * HeroesChoice
         * @description `action` can be sent as it is.
         */
        HeroesChoice: {
            action: components["schemas"]["HeroesPlayActionOutput"] | components["schemas"]["HeroesDiscardActionOutput"] | components["schemas"]["HeroesRevealActionOutput"] | components["schemas"]["HeroesPassActionOutput"] | components["schemas"]["HeroesAcceptActionOutput"] | components["schemas"]["HeroesTargetActionOutput"] | components["schemas"]["HeroesExchangeActionOutput"] | components["schemas"]["HeroesReplaceActionOutput"] | components["schemas"]["HeroesTakeActionOutput"] | components["schemas"]["HeroesNameResultActionOutput"];
            label: string;
        };
        /**
         * HeroesChoosing
         * @description A decision for an effect of `card`, or a discard. `shown` are the cards of a Harvest.
         */
        HeroesChoosing: {
            /** @constant */
            type: "choosing";
            seat: number;
            card: string | null;
            /** @enum {string} */
            kind: "deploy" | "destroy" | "discard" | "exchange" | "force_reveal" | "harvest" | "invalidate" | "name_result" | "option" | "replace";
            shown: string[];
        };
        /**
         * HeroesCountedEvent
         * @description The final scores, with every Stay and Hidden effect in them.
         * @example {
         *       "seq": 28,
         *       "index": 160,
         *       "at_ms": 1800000000000,
         *       "type": "counted",
         *       "why": "last_round",
         *       "bonuses": [
         *         {
         *           "seat": 0,
         *           "place": 9,
         *           "card": "oriel-dreamer",
         *           "amount": 6
         *         },
         *         {
         *           "seat": 0,
         *           "place": 14,
         *           "card": "aurel-standard-bearer",
         *           "amount": 4
         *         },
         *         {
         *           "seat": 1,
         *           "place": 19,
         *           "card": "dessa-saboteur",
         *           "amount": -4
         *         },
         *         {
         *           "seat": 1,
         *           "place": 25,
         *           "card": "brisa-stowaway",
         *           "amount": 6
         *         },
         *         {
         *           "seat": 1,
         *           "place": 31,
         *           "card": "brisa-beekeeper",
         *           "amount": 3
         *         }
         *       ],
         *       "scores": [
         *         {
         *           "sun": 21,
         *           "moon": 9,
         *           "star": 23
         *         },
         *         {
         *           "sun": 24,
         *           "moon": 0,
         *           "star": 12
         *         }
         *       ],
         *       "seat": null,
         *       "by": "keeper"
         *     }
         */
        HeroesCountedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "counted";
            /** @enum {string} */
            why: "last_round" | "ran_out";
            bonuses: components["schemas"]["HeroesBonus"][];
            scores: {
                [key: string]: number;
            }[];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesDealtEvent
         * @example {
         *       "seq": 1,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "dealt",
         *       "seat": 0,
         *       "by": "player",
         *       "hand_size": 4,
         *       "deck_size": 14,
         *       "hand": [
         *         "vesper-sceptic",
         *         "yarrow-hexer",
         *         "oriel-novice",
         *         "aurel-daybreak"
         *       ]
         *     }
         */
        HeroesDealtEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealt";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            hand_size: number;
            deck_size: number;
            /** @description Only for the seats that may know. */
            hand?: string[];
        };
        /**
         * HeroesDiscardAction
         * @example {
         *       "type": "discard",
         *       "card": "tamsin-clockwinder"
         *     }
         */
        HeroesDiscardAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discard";
            card: string;
        };
        /** HeroesDiscardActionOutput */
        HeroesDiscardActionOutput: {
            /** @constant */
            type: "discard";
            card: string;
        };
        /**
         * HeroesDiscardedEvent
         * @example {
         *       "seq": 1,
         *       "index": 7,
         *       "at_ms": 1800000000000,
         *       "type": "discarded",
         *       "card": "vesper-mapmaker",
         *       "why": "replaced",
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        HeroesDiscardedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discarded";
            card: string;
            /** @enum {string} */
            why: "cannot_play" | "empty_deck" | "replaced";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesDrewEvent
         * @description A card drawn from the personal deck, or acquired from the public one.
         * @example {
         *       "seq": 1,
         *       "index": 3,
         *       "at_ms": 1800000000000,
         *       "type": "drew",
         *       "seat": 1,
         *       "by": "player",
         *       "deck": "personal",
         *       "card": "vesper-stargazer"
         *     }
         */
        HeroesDrewEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drew";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            /** @enum {string} */
            deck: "personal" | "public";
            /** @description Only for the seats that may know. */
            card?: string;
        };
        /**
         * HeroesEffects
         * @description What is `left` of a card's effects, which `seat` carries out.
         */
        HeroesEffects: {
            /** @constant */
            type: "effects";
            seat: number;
            card: string;
            left: ("acquire" | "cancel" | "deploy" | "destroy" | "draw" | "exchange" | "force_reveal" | "harvest" | "instant" | "invalidate" | "judge" | "judge_again" | "name_result" | "option" | "replace")[];
        };
        /**
         * HeroesEntry
         * @description The entry of a game to which players bring nothing.
         * @example {}
         */
        HeroesEntry: Record<string, never>;
        /**
         * HeroesEntryOutput
         * @description The entry of a game to which players bring nothing.
         */
        HeroesEntryOutput: Record<string, never>;
        /** HeroesEvent */
        HeroesEvent: components["schemas"]["HeroesDealtEvent"] | components["schemas"]["HeroesTurnBeganEvent"] | components["schemas"]["HeroesDrewEvent"] | components["schemas"]["HeroesPlayedEvent"] | components["schemas"]["HeroesDiscardedEvent"] | components["schemas"]["HeroesPutBackEvent"] | components["schemas"]["HeroesInvalidatedEvent"] | components["schemas"]["HeroesRevealedEvent"] | components["schemas"]["HeroesPassedEvent"] | components["schemas"]["HeroesFiredEvent"] | components["schemas"]["HeroesFizzledEvent"] | components["schemas"]["HeroesCancelledEvent"] | components["schemas"]["HeroesExchangedEvent"] | components["schemas"]["HeroesHarvestedEvent"] | components["schemas"]["HeroesTookEvent"] | components["schemas"]["HeroesTurnedEvent"] | components["schemas"]["HeroesNamedEvent"] | components["schemas"]["HeroesJudgedEvent"] | components["schemas"]["HeroesReshuffledEvent"] | components["schemas"]["HeroesScoredEvent"] | components["schemas"]["HeroesCountedEvent"] | components["schemas"]["OpenedEvent"] | components["schemas"]["TimedOutEvent"] | components["schemas"]["ReturnedEvent"] | components["schemas"]["HandedOverEvent"] | components["schemas"]["ExtendedEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["VoidedEvent"];
        /**
         * HeroesExchangeAction
         * @example {
         *       "type": "exchange",
         *       "give": 1,
         *       "take": 2
         *     }
         */
        HeroesExchangeAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "exchange";
            give: number;
            take: number;
        };
        /** HeroesExchangeActionOutput */
        HeroesExchangeActionOutput: {
            /** @constant */
            type: "exchange";
            give: number;
            take: number;
        };
        /**
         * HeroesExchangedEvent
         * @example {
         *       "seq": 23,
         *       "index": 4,
         *       "at_ms": 1800000000000,
         *       "type": "exchanged",
         *       "give": 11,
         *       "take": 12,
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        HeroesExchangedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "exchanged";
            give: number;
            take: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesFiredEvent
         * @description One of a card's effects begins. What it does follows in other events.
         * @example {
         *       "seq": 1,
         *       "index": 6,
         *       "at_ms": 1800000000000,
         *       "type": "fired",
         *       "card": "vesper-archivist",
         *       "effect": "replace",
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        HeroesFiredEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fired";
            card: string;
            /** @enum {string} */
            effect: "acquire" | "cancel" | "deploy" | "destroy" | "draw" | "exchange" | "force_reveal" | "harvest" | "instant" | "invalidate" | "judge" | "judge_again" | "name_result" | "option" | "replace";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesFizzledEvent
         * @description One of a card's effects had nothing to act on.
         * @example {
         *       "seq": 4,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "fizzled",
         *       "card": "wren-juggler",
         *       "effect": "option",
         *       "seat": 0,
         *       "by": "player"
         *     }
         */
        HeroesFizzledEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fizzled";
            card: string;
            /** @enum {string} */
            effect: "acquire" | "cancel" | "deploy" | "destroy" | "draw" | "exchange" | "force_reveal" | "harvest" | "instant" | "invalidate" | "judge" | "judge_again" | "name_result" | "option" | "replace";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesHarvestedEvent
         * @description The cards are shown, and `seat` is to choose.
         * @example {
         *       "seq": 28,
         *       "index": 67,
         *       "at_ms": 1800000000000,
         *       "type": "harvested",
         *       "cards": [
         *         "brisa-stowaway",
         *         "juno-cutpurse"
         *       ],
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        HeroesHarvestedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "harvested";
            cards: string[];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesInvalidatedEvent
         * @description `seat` had the card on its side.
         * @example {
         *       "seq": 8,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "invalidated",
         *       "place": 4,
         *       "card": "oriel-novice",
         *       "why": "destroyed",
         *       "seat": 0,
         *       "by": "ai"
         *     }
         */
        HeroesInvalidatedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invalidated";
            place: number;
            card: string;
            /** @enum {string} */
            why: "destroyed" | "given_up" | "substituted";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesJoin
         * @description `entry` and `options` have the game's own shapes, and default to the usual ones.
         *
         *     With no `entry`, you are dealt the one that you last saved, even while the join was waiting.
         *
         *     `entropy` is up to 32 bytes in hex, mixed into your deal. `ticket` is the counter that you
         *     mean to spend: if it is spent already, the answer is what it bought, unless that was dealt
         *     with other entropy.
         */
        HeroesJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "heroes";
            entry?: components["schemas"]["HeroesEntry"] | null;
            options?: components["schemas"]["HeroesOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
        };
        /**
         * HeroesJudgedEvent
         * @description The Judge for `card` is over, and the card that was turned is discarded.
         * @example {
         *       "seq": 7,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "judged",
         *       "card": "oriel-novice",
         *       "result": "clubs",
         *       "succeeded": true,
         *       "seat": 0,
         *       "by": "ai"
         *     }
         */
        HeroesJudgedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "judged";
            card: string;
            /** @enum {string} */
            result: "clubs" | "diamonds" | "hearts" | "spades";
            succeeded: boolean;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesJudging
         * @description A Judge for `card`. Its `result` is the suit of the card `turned`, unless one was named.
         */
        HeroesJudging: {
            /** @constant */
            type: "judging";
            seat: number;
            card: string;
            turned: string;
            /** @enum {string} */
            result: "clubs" | "diamonds" | "hearts" | "spades";
        };
        /**
         * HeroesKeptSeats
         * @description `players` are in the order of their seats, and have `show_up_s` seconds to accept.
         *
         *     `reference` is your own. It comes back in the challenge, the match and their webhooks.
         */
        HeroesKeptSeats: {
            reason?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "heroes";
            /**
             * @example [
             *       "p_06aqe1nvk4c8h3j5t7m9b2df",
             *       "p_06aqe1o0r2g6l8s4u1i3e5kc"
             *     ]
             */
            players: string[];
            options?: components["schemas"]["HeroesOptions"] | null;
            reference?: string | null;
            show_up_s?: number | null;
        };
        /**
         * HeroesMatch
         * @description `seat` is the caller's, or null for a spectator.
         *
         *     `damage` is there only if the log cannot be replayed to its end, and says where it stops. All
         *     else then shows the match up to that place; if that is the first record, there is no `view`.
         *     `unrated` is there from the deal on if the match asks to be rated and a limit forbids it.
         *     `reference` is there, for its players and staff, if a backend seated them with one.
         * @example {
         *       "id": "m_example",
         *       "game": "heroes",
         *       "rules_version": 2,
         *       "status": "playing",
         *       "seq": 4,
         *       "head": "0000000000000000000000000000000000000000000000000000000000000000",
         *       "now_ms": 1800000000000,
         *       "seat": 0,
         *       "options": {
         *         "stakes": "friendly",
         *         "rated": false
         *       },
         *       "card_set": "e1a77ed05e7eaee7a14f9a1b78cc36e97189275d6b2465778482a10eb3c5878d",
         *       "seats": [
         *         {
         *           "player_id": "p_example",
         *           "name": "Ada",
         *           "tag": "7KD4MX",
         *           "kind": "human",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         },
         *         {
         *           "player_id": null,
         *           "name": "AI rival",
         *           "tag": null,
         *           "kind": "ai",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         }
         *       ],
         *       "clocks_ms": {},
         *       "prompts": [
         *         {
         *           "id": 8,
         *           "seat": 0,
         *           "kind": "turn",
         *           "deadline_ms": null
         *         }
         *       ],
         *       "view": {
         *         "public_deck_left": 35,
         *         "round": 2,
         *         "last_round": false,
         *         "first": 1,
         *         "to_move": 0,
         *         "cp": 1,
         *         "hand": [
         *           "yarrow-hexer",
         *           "oriel-novice",
         *           "aurel-daybreak",
         *           "cato-firebrand",
         *           "oriel-card-reader"
         *         ],
         *         "hand_sizes": [
         *           5,
         *           4
         *         ],
         *         "decks_left": [
         *           12,
         *           12
         *         ],
         *         "field": [
         *           [
         *             {
         *               "place": 2,
         *               "face": "down",
         *               "card": "vesper-sceptic"
         *             }
         *           ],
         *           [
         *             {
         *               "place": 1,
         *               "face": "up",
         *               "card": "vesper-archivist"
         *             },
         *             {
         *               "place": 3,
         *               "face": "down",
         *               "card": null
         *             }
         *           ]
         *         ],
         *         "graveyard": [
         *           "vesper-mapmaker"
         *         ],
         *         "harvested": [
         *           [],
         *           []
         *         ],
         *         "last_judge": null,
         *         "scores": [
         *           {
         *             "sun": 0,
         *             "moon": 0,
         *             "star": 0
         *           },
         *           {
         *             "sun": 0,
         *             "moon": 0,
         *             "star": 4
         *           }
         *         ],
         *         "outlook": [
         *           {
         *             "sun": 0,
         *             "moon": 0,
         *             "star": 0
         *           },
         *           {
         *             "sun": 0,
         *             "moon": 0,
         *             "star": 4
         *           }
         *         ],
         *         "stack": [],
         *         "choices": [
         *           {
         *             "action": {
         *               "type": "play",
         *               "card": "yarrow-hexer",
         *               "face": "up",
         *               "substitutes": []
         *             },
         *             "label": "Play Yarrow the Hexer"
         *           },
         *           {
         *             "action": {
         *               "type": "play",
         *               "card": "oriel-novice",
         *               "face": "up",
         *               "substitutes": []
         *             },
         *             "label": "Play Oriel the Novice"
         *           },
         *           {
         *             "action": {
         *               "type": "play",
         *               "card": "cato-firebrand",
         *               "face": "up",
         *               "substitutes": []
         *             },
         *             "label": "Play Cato the Firebrand"
         *           },
         *           {
         *             "action": {
         *               "type": "play",
         *               "card": "oriel-card-reader",
         *               "face": "down",
         *               "substitutes": []
         *             },
         *             "label": "Play Oriel the Card Reader face down"
         *           },
         *           {
         *             "action": {
         *               "type": "play",
         *               "card": "oriel-card-reader",
         *               "face": "up",
         *               "substitutes": []
         *             },
         *             "label": "Play Oriel the Card Reader face up, with no effect"
         *           }
         *         ]
         *       },
         *       "result": null
         *     }
         */
        HeroesMatch: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "heroes";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            seq: number;
            head: string;
            now_ms: number;
            seat: number | null;
            options: components["schemas"]["HeroesOptionsOutput"];
            card_set: string;
            seats: components["schemas"]["Seat"][];
            clocks_ms: {
                [key: string]: number;
            };
            prompts: components["schemas"]["Prompt"][];
            view: components["schemas"]["HeroesView"] | null;
            result: components["schemas"]["Result"] | null;
            damage?: string;
            /** @enum {string} */
            unrated?: "daily_limit" | "gain_limit" | "options";
            reference?: string;
        };
        /**
         * HeroesMatchSettled
         * @description A match passed its audit, and its cards and ratings have moved. `receipt` is signed.
         */
        HeroesMatchSettled: {
            match_id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "heroes";
            players: (string | null)[];
            reference: string | null;
            kinds: ("ai" | "human" | "keeper")[];
            options: components["schemas"]["HeroesOptionsOutput"];
            result: components["schemas"]["SignedResult"];
            ratings: components["schemas"]["RatingChange"][];
            rewards: components["schemas"]["Payout"][];
            receipt: string;
        };
        /**
         * HeroesMatchSummary
         * @description `settled_ms`, `result` and each seat's `auto_played` are null until it is settled.
         */
        HeroesMatchSummary: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "heroes";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            /** @enum {string} */
            origin: "challenge" | "house" | "queue";
            options: components["schemas"]["HeroesOptionsOutput"];
            opened_ms: number;
            settled_ms: number | null;
            seat: number | null;
            seats: components["schemas"]["SeatSummary"][];
            result: components["schemas"]["Result"] | null;
        };
        /**
         * HeroesNameResultAction
         * @example {
         *       "type": "name_result",
         *       "suit": "hearts"
         *     }
         */
        HeroesNameResultAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "name_result";
            /** @enum {string} */
            suit: "clubs" | "diamonds" | "hearts" | "spades";
        };
        /** HeroesNameResultActionOutput */
        HeroesNameResultActionOutput: {
            /** @constant */
            type: "name_result";
            /** @enum {string} */
            suit: "clubs" | "diamonds" | "hearts" | "spades";
        };
        /**
         * HeroesNamedEvent
         * @example {
         *       "seq": 22,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "named",
         *       "suit": "clubs",
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        HeroesNamedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "named";
            /** @enum {string} */
            suit: "clubs" | "diamonds" | "hearts" | "spades";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesNewChallenge
         * @description A join, and optionally the ids of those who alone may accept: `to` one, or `invite` some.
         */
        HeroesNewChallenge: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "heroes";
            entry?: components["schemas"]["HeroesEntry"] | null;
            options?: components["schemas"]["HeroesOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
            to?: string | null;
            invite?: string[];
        };
        /**
         * HeroesOptions
         * @description The options of a game in which no card ever changes hands.
         * @example {
         *       "stakes": "friendly",
         *       "rated": false
         *     }
         */
        HeroesOptions: {
            /**
             * @description By default `"friendly"`.
             * @enum {string}
             */
            stakes?: "friendly";
            /** @description By default `false`. */
            rated?: boolean;
        };
        /**
         * HeroesOptionsOutput
         * @description The options of a game in which no card ever changes hands.
         */
        HeroesOptionsOutput: {
            /** @enum {string} */
            stakes: "friendly";
            rated: boolean;
        };
        /**
         * HeroesPassAction
         * @description Reveal nothing, deploy nothing, or decline an Option.
         * @example {
         *       "type": "pass"
         *     }
         */
        HeroesPassAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
        };
        /**
         * HeroesPassActionOutput
         * @description Reveal nothing, deploy nothing, or decline an Option.
         */
        HeroesPassActionOutput: {
            /** @constant */
            type: "pass";
        };
        /**
         * HeroesPassedEvent
         * @example {
         *       "seq": 3,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "passed",
         *       "on": "window",
         *       "seat": 0,
         *       "by": "player"
         *     }
         */
        HeroesPassedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "passed";
            /** @enum {string} */
            on: "deploy" | "option" | "window";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesPlaced
         * @description Places count the cards played, from 1. `card` is null for a viewer who may not know it.
         */
        HeroesPlaced: {
            place: number;
            /** @enum {string} */
            face: "down" | "up";
            card: string | null;
        };
        /**
         * HeroesPlayAction
         * @description `substitutes` are the places that an Advance or Awaken card takes, in rising order.
         * @example {
         *       "type": "play",
         *       "card": "vesper-sceptic",
         *       "face": "down",
         *       "substitutes": []
         *     }
         */
        HeroesPlayAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play";
            card: string;
            /**
             * @description By default `"up"`.
             * @enum {string}
             */
            face?: "down" | "up";
            substitutes?: number[];
        };
        /**
         * HeroesPlayActionOutput
         * @description `substitutes` are the places that an Advance or Awaken card takes, in rising order.
         */
        HeroesPlayActionOutput: {
            /** @constant */
            type: "play";
            card: string;
            /** @enum {string} */
            face: "down" | "up";
            substitutes: number[];
        };
        /**
         * HeroesPlayedEvent
         * @description A card that is played face down is named only to its player.
         * @example {
         *       "seq": 1,
         *       "index": 4,
         *       "at_ms": 1800000000000,
         *       "type": "played",
         *       "seat": 1,
         *       "by": "ai",
         *       "place": 1,
         *       "face": "up",
         *       "card": "vesper-archivist"
         *     }
         */
        HeroesPlayedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "played";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            place: number;
            /** @enum {string} */
            face: "down" | "up";
            card?: string;
        };
        /**
         * HeroesPutBackEvent
         * @description A card went from the hand to the bottom of the personal deck.
         * @example {
         *       "seq": 2,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "put_back",
         *       "seat": 0,
         *       "by": "player",
         *       "card": "wren-piper"
         *     }
         */
        HeroesPutBackEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "put_back";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            /** @description Only for the seats that may know. */
            card?: string;
        };
        /**
         * HeroesReplaceAction
         * @description `deck` is the one that the new card comes from.
         * @example {
         *       "type": "replace",
         *       "card": "cato-champion",
         *       "deck": "public"
         *     }
         */
        HeroesReplaceAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "replace";
            card: string;
            /** @enum {string} */
            deck: "personal" | "public";
        };
        /**
         * HeroesReplaceActionOutput
         * @description `deck` is the one that the new card comes from.
         */
        HeroesReplaceActionOutput: {
            /** @constant */
            type: "replace";
            card: string;
            /** @enum {string} */
            deck: "personal" | "public";
        };
        /**
         * HeroesReshuffledEvent
         * @description These cards, the whole graveyard, became the public deck.
         * @example {
         *       "seq": 2,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "reshuffled",
         *       "cards": [
         *         "cato-gambler",
         *         "wren-piper"
         *       ],
         *       "seat": null,
         *       "by": "player"
         *     }
         */
        HeroesReshuffledEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reshuffled";
            cards: string[];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesRevealAction
         * @example {
         *       "type": "reveal",
         *       "place": 2
         *     }
         */
        HeroesRevealAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reveal";
            place: number;
        };
        /** HeroesRevealActionOutput */
        HeroesRevealActionOutput: {
            /** @constant */
            type: "reveal";
            place: number;
        };
        /**
         * HeroesRevealedEvent
         * @description `seat` has the card on its side. One that is `forced` triggers nothing.
         * @example {
         *       "seq": 21,
         *       "index": 3,
         *       "at_ms": 1800000000000,
         *       "type": "revealed",
         *       "place": 11,
         *       "card": "oriel-oracle",
         *       "forced": false,
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        HeroesRevealedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "revealed";
            place: number;
            card: string;
            forced: boolean;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesScoredEvent
         * @description The scores changed. They leave out Hidden cards.
         * @example {
         *       "seq": 1,
         *       "index": 5,
         *       "at_ms": 1800000000000,
         *       "type": "scored",
         *       "scores": [
         *         {
         *           "sun": 0,
         *           "moon": 0,
         *           "star": 0
         *         },
         *         {
         *           "sun": 0,
         *           "moon": 0,
         *           "star": 4
         *         }
         *       ],
         *       "seat": null,
         *       "by": "ai"
         *     }
         */
        HeroesScoredEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scored";
            scores: {
                [key: string]: number;
            }[];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesSeatedJoin
         * @description A join that may name its `seat`, and so its team. Otherwise it takes the first free one.
         */
        HeroesSeatedJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "heroes";
            entry?: components["schemas"]["HeroesEntry"] | null;
            options?: components["schemas"]["HeroesOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
        };
        /**
         * HeroesTakeAction
         * @description Keep this card of a Harvest.
         * @example {
         *       "type": "take",
         *       "card": "cato-gambler"
         *     }
         */
        HeroesTakeAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "take";
            card: string;
        };
        /**
         * HeroesTakeActionOutput
         * @description Keep this card of a Harvest.
         */
        HeroesTakeActionOutput: {
            /** @constant */
            type: "take";
            card: string;
        };
        /**
         * HeroesTargetAction
         * @description The card to destroy, invalidate or force face up.
         * @example {
         *       "type": "target",
         *       "place": 1
         *     }
         */
        HeroesTargetAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "target";
            place: number;
        };
        /**
         * HeroesTargetActionOutput
         * @description The card to destroy, invalidate or force face up.
         */
        HeroesTargetActionOutput: {
            /** @constant */
            type: "target";
            place: number;
        };
        /**
         * HeroesTookEvent
         * @description A card of a Harvest went into this seat's hand.
         * @example {
         *       "seq": 28,
         *       "index": 68,
         *       "at_ms": 1800000000000,
         *       "type": "took",
         *       "card": "brisa-stowaway",
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        HeroesTookEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "took";
            card: string;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesTurnBeganEvent
         * @description Rounds count from 1.
         * @example {
         *       "seq": 1,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "turn_began",
         *       "round": 1,
         *       "last_round": false,
         *       "seat": 1,
         *       "by": "player"
         *     }
         */
        HeroesTurnBeganEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_began";
            round: number;
            last_round: boolean;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesTurnedEvent
         * @description The top card of the public deck, for this seat's Judge. It discards any turned before.
         * @example {
         *       "seq": 6,
         *       "index": 3,
         *       "at_ms": 1800000000000,
         *       "type": "turned",
         *       "card": "kestrel-tracker",
         *       "suit": "clubs",
         *       "seat": 0,
         *       "by": "ai"
         *     }
         */
        HeroesTurnedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turned";
            card: string;
            /** @enum {string} */
            suit: "clubs" | "diamonds" | "hearts" | "spades";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * HeroesView
         * @description Pairs are by seat. `hand`, `outlook` and `choices` are the viewer's own.
         *
         *     `scores` leave out Hidden cards until the end, and `outlook` adds the viewer's to them.
         * @example {
         *       "public_deck_left": 35,
         *       "round": 2,
         *       "last_round": false,
         *       "first": 1,
         *       "to_move": 0,
         *       "cp": 1,
         *       "hand": [
         *         "yarrow-hexer",
         *         "oriel-novice",
         *         "aurel-daybreak",
         *         "cato-firebrand",
         *         "oriel-card-reader"
         *       ],
         *       "hand_sizes": [
         *         5,
         *         4
         *       ],
         *       "decks_left": [
         *         12,
         *         12
         *       ],
         *       "field": [
         *         [
         *           {
         *             "place": 2,
         *             "face": "down",
         *             "card": "vesper-sceptic"
         *           }
         *         ],
         *         [
         *           {
         *             "place": 1,
         *             "face": "up",
         *             "card": "vesper-archivist"
         *           },
         *           {
         *             "place": 3,
         *             "face": "down",
         *             "card": null
         *           }
         *         ]
         *       ],
         *       "graveyard": [
         *         "vesper-mapmaker"
         *       ],
         *       "harvested": [
         *         [],
         *         []
         *       ],
         *       "last_judge": null,
         *       "scores": [
         *         {
         *           "sun": 0,
         *           "moon": 0,
         *           "star": 0
         *         },
         *         {
         *           "sun": 0,
         *           "moon": 0,
         *           "star": 4
         *         }
         *       ],
         *       "outlook": [
         *         {
         *           "sun": 0,
         *           "moon": 0,
         *           "star": 0
         *         },
         *         {
         *           "sun": 0,
         *           "moon": 0,
         *           "star": 4
         *         }
         *       ],
         *       "stack": [],
         *       "choices": [
         *         {
         *           "action": {
         *             "type": "play",
         *             "card": "yarrow-hexer",
         *             "face": "up",
         *             "substitutes": []
         *           },
         *           "label": "Play Yarrow the Hexer"
         *         },
         *         {
         *           "action": {
         *             "type": "play",
         *             "card": "oriel-novice",
         *             "face": "up",
         *             "substitutes": []
         *           },
         *           "label": "Play Oriel the Novice"
         *         },
         *         {
         *           "action": {
         *             "type": "play",
         *             "card": "cato-firebrand",
         *             "face": "up",
         *             "substitutes": []
         *           },
         *           "label": "Play Cato the Firebrand"
         *         },
         *         {
         *           "action": {
         *             "type": "play",
         *             "card": "oriel-card-reader",
         *             "face": "down",
         *             "substitutes": []
         *           },
         *           "label": "Play Oriel the Card Reader face down"
         *         },
         *         {
         *           "action": {
         *             "type": "play",
         *             "card": "oriel-card-reader",
         *             "face": "up",
         *             "substitutes": []
         *           },
         *           "label": "Play Oriel the Card Reader face up, with no effect"
         *         }
         *       ]
         *     }
         */
        HeroesView: {
            public_deck_left: number;
            round: number;
            last_round: boolean;
            first: number | null;
            to_move: number | null;
            cp: number;
            hand: string[] | null;
            hand_sizes: number[];
            decks_left: number[];
            field: components["schemas"]["HeroesPlaced"][][];
            graveyard: string[];
            harvested: string[][];
            last_judge: components["schemas"]["HeroesJudging"] | null;
            scores: {
                [key: string]: number;
            }[];
            outlook: {
                [key: string]: number;
            }[];
            stack: (components["schemas"]["HeroesEffects"] | components["schemas"]["HeroesWindow"] | components["schemas"]["HeroesJudging"] | components["schemas"]["HeroesChoosing"])[];
            choices: components["schemas"]["HeroesChoice"][];
        };
        /**
         * HeroesWindow
         * @description A chance to reveal, `after` something that `seat` did, with the card at `place` if any.
         *
         *     While `cancellable`, the frame below holds that card's effects.
         */
        HeroesWindow: {
            /** @constant */
            type: "window";
            seat: number;
            /** @enum {string} */
            after: "judge" | "play" | "reveal";
            place: number | null;
            cancellable: boolean;
            asking: number;
            passes: number;
        };
        /** ImposedName */
        ImposedName: {
            /** @example Brave Otter */
            name: string;
            reason?: string | null;
        };
        /**
         * Inclusion
         * @description A leaf's index, its audit path from the bottom up, and the checkpoint that it leads to.
         */
        Inclusion: {
            index: number;
            proof: string[];
            checkpoint: string;
        };
        /** Index */
        Index: {
            service: string;
            games: string;
            docs: string;
            openapi: string;
        };
        /**
         * Inspection
         * @description `fault` is why it was quarantined, and `reserved` are the copies that it still holds.
         */
        Inspection: {
            id: string;
            game: string;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            players: (string | null)[];
            records: number;
            fault: string | null;
            reserved: string[];
        };
        /**
         * Join
         * @description `entry` and `options` have the game's own shapes, and default to the usual ones.
         *
         *     With no `entry`, you are dealt the one that you last saved, even while the join was waiting.
         *
         *     `entropy` is up to 32 bytes in hex, mixed into your deal. `ticket` is the counter that you
         *     mean to spend: if it is spent already, the answer is what it bought, unless that was dealt
         *     with other entropy.
         */
        Join: components["schemas"]["BattlerJoin"] | components["schemas"]["ConquerJoin"] | components["schemas"]["HeroesJoin"] | components["schemas"]["SingularityJoin"] | components["schemas"]["TrioJoin"];
        /** KeeperTerms */
        KeeperTerms: {
            /**
             * @description By default `"friendly"`.
             * @enum {string}
             */
            stakes?: "friendly" | "keeps";
        };
        /**
         * KeptSeats
         * @description `players` are in the order of their seats, and have `show_up_s` seconds to accept.
         *
         *     `reference` is your own. It comes back in the challenge, the match and their webhooks.
         */
        KeptSeats: components["schemas"]["BattlerKeptSeats"] | components["schemas"]["ConquerKeptSeats"] | components["schemas"]["HeroesKeptSeats"] | components["schemas"]["SingularityKeptSeats"] | components["schemas"]["TrioKeptSeats"];
        /**
         * KeyLogin
         * @description `address` is the scheme, host and port that you dialled.
         */
        KeyLogin: {
            address: string;
            key: string;
            nonce: string;
            signature: string;
        };
        /**
         * Link
         * @description `endorsement` is needed if you have a key.
         */
        Link: {
            jwt: string;
            endorsement?: string | null;
        };
        /** LoggedIn */
        LoggedIn: {
            /** @enum {string} */
            role: "auditor" | "backend" | "guest" | "operator" | "player" | "support";
            player_id: string | null;
        };
        /**
         * Login
         * @description `name` is used only if this is the first login.
         */
        Login: {
            jwt: string;
            /** @description By default `"Player"`. */
            name?: string;
        };
        /** LoginMessage */
        LoginMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "login";
            token: string;
            id?: number | string | null;
        };
        /**
         * Luck
         * @description The prospects that the deal gave, and those after the players had chosen what to field.
         */
        Luck: {
            dealt: components["schemas"]["Prospects"];
            fielded: components["schemas"]["Prospects"];
        };
        /**
         * Match
         * @description `seat` is the caller's, or null for a spectator.
         *
         *     `damage` is there only if the log cannot be replayed to its end, and says where it stops. All
         *     else then shows the match up to that place; if that is the first record, there is no `view`.
         *     `unrated` is there from the deal on if the match asks to be rated and a limit forbids it.
         *     `reference` is there, for its players and staff, if a backend seated them with one.
         */
        Match: components["schemas"]["BattlerMatch"] | components["schemas"]["ConquerMatch"] | components["schemas"]["HeroesMatch"] | components["schemas"]["SingularityMatch"] | components["schemas"]["TrioMatch"];
        /**
         * MatchFoundMessage
         * @description Carries no card: your clock starts when you watch or read the match.
         */
        MatchFoundMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_found";
            game: string;
            match_id: string;
        };
        /** MatchList */
        MatchList: {
            matches: components["schemas"]["MatchSummary"][];
            next_cursor: string | null;
        };
        /**
         * MatchQuarantined
         * @description A match failed its audit at the place `where`, and waits for an operator.
         */
        MatchQuarantined: {
            match_id: string;
            game: string;
            players: (string | null)[];
            reference: string | null;
            where: string;
        };
        /**
         * MatchReplay
         * @description `match` is how it ended; `frames` are how it got there. Not every game has `luck`.
         */
        MatchReplay: {
            match: components["schemas"]["Match"];
            luck: components["schemas"]["Luck"] | null;
            frames: components["schemas"]["Frame"][];
            next_cursor: string | null;
        };
        /**
         * MatchSettled
         * @description A match passed its audit, and its cards and ratings have moved. `receipt` is signed.
         */
        MatchSettled: components["schemas"]["BattlerMatchSettled"] | components["schemas"]["ConquerMatchSettled"] | components["schemas"]["HeroesMatchSettled"] | components["schemas"]["SingularityMatchSettled"] | components["schemas"]["TrioMatchSettled"];
        /**
         * MatchSummary
         * @description `settled_ms`, `result` and each seat's `auto_played` are null until it is settled.
         */
        MatchSummary: components["schemas"]["BattlerMatchSummary"] | components["schemas"]["ConquerMatchSummary"] | components["schemas"]["HeroesMatchSummary"] | components["schemas"]["SingularityMatchSummary"] | components["schemas"]["TrioMatchSummary"];
        /**
         * MatchVoided
         * @description An operator ended a match with no result. `receipt` is signed.
         */
        MatchVoided: {
            match_id: string;
            game: string;
            players: (string | null)[];
            reference: string | null;
            reason: string;
            receipt: string;
        };
        /**
         * Me
         * @description `keys` are your public keys. `linked` if you have a login at the game's backend.
         */
        Me: {
            id: string;
            name: string;
            tag: string;
            keys: string[];
            linked: boolean;
            games: {
                [key: string]: components["schemas"]["Standing"];
            };
        };
        /** Money */
        Money: {
            currency: string;
            amount: number;
        };
        /**
         * MonitorReading
         * @description An alarm is raised when `log_e_value` reaches the natural logarithm of `threshold`, if it
         *     still would however the draws of the open matches fell.
         *
         *     `alarm` is the monitor's, whichever epoch raised it, and stays until it is acknowledged.
         */
        MonitorReading: {
            epoch: number;
            samples: number;
            log_e_value: number;
            threshold: number;
            counts: number[][];
            game: string;
            name: string;
            about: string;
            weights: number[];
            alarm: boolean;
        };
        /**
         * MoveLine
         * @description A step of a copy's history, without its events.
         */
        MoveLine: {
            copy: string;
            step: number;
            from: string | null;
            to: string | null;
            cause: string;
            at_ms: number;
            match_id: string | null;
            flip: number | null;
        };
        /** Moves */
        Moves: {
            moves: components["schemas"]["MoveLine"][];
            next_cursor: string | null;
        };
        /**
         * NewCardSet
         * @description `set` has `cards` and, optionally, `starter_deck` and the game's other lists.
         */
        NewCardSet: {
            game: string;
            set: {
                [key: string]: unknown;
            };
            reason?: string | null;
        };
        /**
         * NewChallenge
         * @description A join, and optionally the ids of those who alone may accept: `to` one, or `invite` some.
         */
        NewChallenge: components["schemas"]["BattlerNewChallenge"] | components["schemas"]["ConquerNewChallenge"] | components["schemas"]["HeroesNewChallenge"] | components["schemas"]["SingularityNewChallenge"] | components["schemas"]["TrioNewChallenge"];
        /**
         * NewKey
         * @description A verifier key whose private half is in the key file of every node.
         */
        NewKey: {
            key: string;
            reason?: string | null;
        };
        /** NewName */
        NewName: {
            /** @example Brave Otter */
            name: string;
        };
        /** NewNameOutput */
        NewNameOutput: {
            /** @example Brave Otter */
            name: string;
        };
        /** NewPlayer */
        NewPlayer: {
            /** @example Ada */
            name: string;
        };
        /**
         * NewPlayerKey
         * @description `signature` is the new key's. `endorsement` is the old key's, and `jwt` is your login.
         */
        NewPlayerKey: {
            key: string;
            signature: string;
            endorsement?: string | null;
            jwt?: string | null;
        };
        /**
         * NewReport
         * @description `match_id` is a match that you both played, if the report is about one.
         */
        NewReport: {
            player_id: string;
            /** @enum {string} */
            reason: "cheating" | "name" | "pestering" | "stalling";
            match_id?: string | null;
        };
        /**
         * NewStaffKey
         * @description `name` is the person or the program that will hold it, as the trail should show them.
         */
        NewStaffKey: {
            name: string;
            /** @enum {string} */
            role: "auditor" | "backend" | "operator" | "support";
            reason?: string | null;
        };
        /** NewWebhook */
        NewWebhook: {
            url: string;
            types?: ("balance.changed" | "cards.granted" | "cards.revoked" | "challenge.declined" | "challenge.expired" | "draw.made" | "fairness.alarm" | "match.quarantined" | "match.settled" | "match.voided" | "player.erased" | "player.reported")[];
            reason?: string | null;
        };
        /** Nonce */
        Nonce: {
            nonce: string;
        };
        /**
         * Odds
         * @description The chance, out of 10,000, that a drawn card has this rarity.
         */
        Odds: {
            rarity: string;
            chance: number;
        };
        /**
         * Offer
         * @description A draw of `size` cards. With `open_ms` it is a drop: each goes to its first claimant.
         */
        Offer: {
            id: string;
            size: number;
            odds: components["schemas"]["Odds"][];
            price: components["schemas"]["Money"] | null;
            daily: boolean;
            cooldown_ms: number;
            open_ms: number;
        };
        /**
         * OpenedEvent
         * @description The seat's first sight of the deal, which starts its clock.
         * @example {
         *       "seq": 2,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "opened",
         *       "seat": 0,
         *       "by": "player"
         *     }
         */
        OpenedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "opened";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /** Options */
        Options: components["schemas"]["BattlerOptionsOutput"] | components["schemas"]["ConquerOptionsOutput"] | components["schemas"]["HeroesOptionsOutput"] | components["schemas"]["SingularityOptionsOutput"] | components["schemas"]["TrioOptionsOutput"];
        /**
         * Order
         * @description `entropy` and `ticket` are as in a join, but the ticket is the shop's.
         */
        Order: {
            offer: string;
            entropy?: string | null;
            ticket?: number | null;
        };
        /**
         * OwnedCopy
         * @description `reserved` while it is staked in a match that has not settled.
         *
         *     `retired` is there while the current set lacks the card, which then cannot be played.
         */
        OwnedCopy: {
            id: string;
            card: string;
            reserved: boolean;
            retired?: components["schemas"]["Retired"];
        };
        /**
         * Payout
         * @description A reward as it was paid. If it was withheld, `amount` is 0 and `why_not` says why.
         */
        Payout: {
            seat: number;
            currency: string;
            amount: number;
            per_day: number;
            why_not: ("daily_limit" | "same_rival") | null;
        };
        /** People */
        People: {
            players: components["schemas"]["Person"][];
        };
        /** Person */
        Person: {
            id: string;
            name: string;
            tag: string;
        };
        /** PingMessage */
        PingMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ping";
            id?: number | string | null;
        };
        /**
         * PlayerErased
         * @description A player was erased, by themselves or by staff.
         */
        PlayerErased: {
            player_id: string;
        };
        /**
         * PlayerReported
         * @description A player was reported by another. The queue of reports says by whom.
         */
        PlayerReported: {
            report_id: string;
            player_id: string;
            reason: string;
            match_id: string | null;
        };
        /** Pong */
        Pong: {
            now_ms: number;
        };
        /**
         * Problem
         * @description `code` is stable, for programs; `detail` is for people.
         *
         *     `reason` and `until_ms` are those of a suspension.
         */
        Problem: {
            type: string;
            title: string;
            status: number;
            code: components["schemas"]["ErrorCode"];
            detail: string;
            match_id?: string;
            retry_after_s?: number;
            reason?: string;
            until_ms?: number;
        };
        /** Prompt */
        Prompt: {
            id: number;
            seat: number;
            kind: string;
            deadline_ms: number | null;
        };
        /**
         * Prospects
         * @description Of the equally likely `ways` that play could go: each seat's wins, and those left level.
         */
        Prospects: {
            ways: number;
            wins: number[];
            level: number;
        };
        /**
         * Publication
         * @description `set` is now current, and equals `previous` if nothing changed.
         *
         *     `retired` are the cards of earlier sets that it lacks. `withdrawn` counts the waiting joins
         *     that were ended because they are no longer legal.
         */
        Publication: {
            game: string;
            set: string;
            previous: string | null;
            retired: string[];
            withdrawn: number;
            notes: string[];
        };
        /**
         * QueueEndedMessage
         * @description You are no longer in the queue, and no match came of it.
         */
        QueueEndedMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "queue_ended";
            game: string;
        };
        /**
         * QueuePlace
         * @description `keeper_offer_ms` is when the Keeper is, or was, offered.
         *
         *     `unrated` is set while you wait with options that the game does not rate.
         */
        QueuePlace: {
            /** @enum {string} */
            status: "matched" | "none" | "waiting";
            match_id: string | null;
            options: components["schemas"]["Options"] | null;
            keeper_offered: boolean;
            keeper_offer_ms: number | null;
            unrated: ("daily_limit" | "gain_limit" | "options") | null;
            now_ms: number;
        };
        /**
         * RatingChange
         * @description What a match did to one seat's rating. A house seat has none before or after.
         */
        RatingChange: {
            seat: number;
            rated: boolean;
            why_not: ("against_house" | "auto_played" | "daily_limit" | "gain_limit" | "house_seat" | "options" | "unrated") | null;
            before: number | null;
            after: number | null;
        };
        /**
         * Reading
         * @description Epoch 0 is every sample since the last acknowledged alarm. `counts` is by part.
         */
        Reading: {
            epoch: number;
            samples: number;
            log_e_value: number;
            threshold: number;
            counts: number[][];
        };
        /**
         * Rebuilt
         * @description How many rows of each table were wrong.
         */
        Rebuilt: {
            corrected: {
                [key: string]: number;
            };
        };
        /**
         * Receiver
         * @description What one player got from `givers`, of whom `erased_givers` have since erased themselves.
         *
         *     `gifts` are the matches that those lost to the player, and the cards claimed from their drops.
         *     In `score`, each counts for the share of its giver's dealings that went to this player.
         */
        Receiver: {
            game: string;
            player_id: string;
            name: string;
            tag: string;
            score: number;
            givers: number;
            erased_givers: number;
            gifts: number;
            gifts_in_queue: number;
            gifts_by_drop: number;
            cards: number;
            points: number;
        };
        /** Recovered */
        Recovered: {
            origin: string;
            matches_voided: number;
            tickets_retired: number;
            warning: string;
        };
        /** ReplyMessage */
        ReplyMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reply";
            id: number | string | null;
            status: number;
            body: unknown;
        };
        /**
         * Report
         * @description `name` is the one that the reported player had at the time.
         */
        Report: {
            id: string;
            reporter_id: string;
            player_id: string;
            name: string;
            tag: string;
            reason: string;
            match_id: string | null;
            at_ms: number;
        };
        /** Reports */
        Reports: {
            reports: components["schemas"]["Report"][];
            next_cursor: string | null;
        };
        /**
         * RequestMessage
         * @description Any HTTP route, by its OpenAPI `operationId`. `params` are its path and query parameters.
         */
        RequestMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "request";
            /** @enum {string} */
            operation: "accept_challenge" | "accept_keeper" | "accept_rules" | "acknowledge_alarm" | "add_key" | "audit_again" | "block_player" | "cancel_challenge" | "cancel_kept_seats" | "claim_card" | "decline_challenge" | "end_token" | "erase_me" | "export_me" | "find_players" | "get_accuracy_board" | "get_blocks" | "get_board" | "get_bundle" | "get_campaign" | "get_cards" | "get_challenge" | "get_chronicle" | "get_collection" | "get_copy" | "get_draw" | "get_draw_bundle" | "get_fairness" | "get_keys" | "get_match" | "get_me" | "get_queue" | "get_receipt" | "get_replay" | "get_reports" | "get_rules" | "get_rules_version" | "get_shop" | "get_staff_member" | "get_stats" | "get_status" | "hand_over" | "inspect_match" | "join_queue" | "leave_queue" | "link_login" | "list_all_matches" | "list_careers" | "list_challenges" | "list_copies" | "list_drops" | "list_events" | "list_flows" | "list_games" | "list_moves" | "list_my_matches" | "list_staff_keys" | "list_trail" | "list_webhooks" | "make_challenge" | "mark_watched" | "pause_keeps" | "publish_card_set" | "rebuild" | "recover" | "reinstate_player" | "rematch" | "remove_webhook" | "rename_me" | "rename_player" | "replace_lost_key" | "report_player" | "resume_keeps" | "revoke_staff_key" | "revoke_tokens" | "rotate_key" | "save_entry" | "send_command" | "start_challenge" | "start_match" | "suspend_player" | "unblock_player" | "void_match";
            params?: {
                [key: string]: unknown;
            } | null;
            body?: {
                [key: string]: unknown;
            } | null;
            id?: number | string | null;
        };
        /**
         * Result
         * @description Nothing has moved, and `ratings` and `rewards` are null, until the match is settled.
         */
        Result: {
            winners: number[];
            places: number[];
            reason: string;
            transfers: components["schemas"]["Transfer"][];
            tallies: {
                [key: string]: number;
            }[];
            ratings: components["schemas"]["RatingChange"][] | null;
            rewards: components["schemas"]["Payout"][] | null;
            sides?: number[];
            epilogue?: {
                [key: string]: unknown;
            };
        };
        /**
         * Resume
         * @description `continue` an unfinished match, or watch the `replay` of one that ended without you.
         */
        Resume: {
            match_id: string;
            /** @enum {string} */
            reason: "continue" | "replay";
        };
        /**
         * Retired
         * @description A card that the current set lacks, as the newest set that has it names it.
         */
        Retired: {
            name: string;
            card_set: string;
        };
        /**
         * ReturnedEvent
         * @description The seat is no longer away.
         */
        ReturnedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "returned";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * Revocation
         * @description Give either the `reference` of a grant, or `copies` of one player in one game.
         *
         *     A copy must still be with the player who first got it, unless `player_id` names who has it now.
         */
        Revocation: {
            reason?: string | null;
            reference?: string | null;
            copies?: string[] | null;
            player_id?: string | null;
        };
        /**
         * Revoked
         * @description Copies that the player no longer has, whether this request or an earlier one took them.
         */
        Revoked: {
            player_id: string;
            game: string;
            copies: string[];
        };
        /**
         * RulesPage
         * @description `text` is Markdown.
         */
        RulesPage: {
            version: number;
            published: string;
            superseded: string | null;
            game: string;
            text: string;
            versions: components["schemas"]["RulesVersion"][];
        };
        /**
         * RulesVersion
         * @description Dates are ISO 8601; `superseded` is null for the current version.
         */
        RulesVersion: {
            version: number;
            published: string;
            superseded: string | null;
        };
        /** SavedEntry */
        SavedEntry: {
            entry: components["schemas"]["Entry"] | null;
        };
        /**
         * SavedEntryOutput
         * @description `waiting_join` is what became of a waiting join of yours that named no entry, if you had one.
         *
         *     It is `updated` to bring this entry, or `withdrawn` because this one is not legal under its
         *     options. Then `reason` says why not.
         */
        SavedEntryOutput: {
            entry: components["schemas"]["EntryOutput"] | null;
            waiting_join: ("updated" | "withdrawn") | null;
            reason: string | null;
        };
        /**
         * Seat
         * @description `auto_played` once the Keeper has made a decision for the player.
         */
        Seat: {
            player_id: string | null;
            name: string;
            tag: string | null;
            /** @enum {string} */
            kind: "ai" | "human" | "keeper";
            auto_played: boolean;
            away: boolean;
            handed_over: boolean;
        };
        /** SeatSummary */
        SeatSummary: {
            player_id: string | null;
            name: string;
            tag: string | null;
            /** @enum {string} */
            kind: "ai" | "human" | "keeper";
            auto_played: boolean | null;
        };
        /**
         * SeatedJoin
         * @description A join that may name its `seat`, and so its team. Otherwise it takes the first free one.
         */
        SeatedJoin: components["schemas"]["BattlerSeatedJoin"] | components["schemas"]["ConquerSeatedJoin"] | components["schemas"]["HeroesSeatedJoin"] | components["schemas"]["SingularitySeatedJoin"] | components["schemas"]["TrioSeatedJoin"];
        /** ServerMessage */
        ServerMessage: components["schemas"]["ReplyMessage"] | components["schemas"]["ErrorMessage"] | components["schemas"]["UpdateMessage"] | components["schemas"]["MatchFoundMessage"] | components["schemas"]["ChallengeMessage"] | components["schemas"]["QueueEndedMessage"] | components["schemas"]["HeartbeatMessage"];
        /**
         * ServiceStatus
         * @description `queues` and `copies` are by game. A finished match's age counts from its last move.
         */
        ServiceStatus: {
            now_ms: number;
            queues: {
                [key: string]: components["schemas"]["Backlog"];
            };
            unsettled: {
                [key: string]: components["schemas"]["Backlog"];
            };
            log_size: number;
            checkpoint_age_ms: number | null;
            unsequenced_leaves: number;
            census_backlog: number;
            oldest_undelivered_age_ms: number;
            copies: {
                [key: string]: components["schemas"]["Stock"];
            };
            copies_checked_ms: number | null;
        };
        /**
         * Shop
         * @description `me` is there for a player's token.
         */
        Shop: {
            currencies: string[];
            offers: components["schemas"]["Offer"][];
            exchanges: components["schemas"]["Exchange"][];
            now_ms: number;
            me: components["schemas"]["Customer"] | null;
        };
        /**
         * SignedResult
         * @description An outcome with its spoils resolved to copies. A draw has no winners.
         */
        SignedResult: {
            winners: number[];
            places: number[];
            reason: string;
            transfers: components["schemas"]["Transfer"][];
            tallies: {
                [key: string]: number;
            }[];
            sides?: number[];
            epilogue?: {
                [key: string]: unknown;
            };
        };
        /** SigningKey */
        SigningKey: {
            key: string;
            from_ms: number;
            until_ms: number | null;
        };
        /**
         * SigningKeys
         * @description `key` is the current signed-note verifier key; `keys` are all that there have been.
         */
        SigningKeys: {
            key: string;
            keys: components["schemas"]["SigningKey"][];
        };
        /**
         * SingularityAcceptAction
         * @description Leave the attack unanswered.
         * @example {
         *       "type": "accept"
         *     }
         */
        SingularityAcceptAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept";
        };
        /**
         * SingularityAcceptActionOutput
         * @description Leave the attack unanswered.
         */
        SingularityAcceptActionOutput: {
            /** @constant */
            type: "accept";
        };
        /**
         * SingularityAcceptedEvent
         * @description The seat gives no answer, for itself or for a partner.
         * @example {
         *       "seq": 1,
         *       "index": 29,
         *       "at_ms": 1800000000000,
         *       "type": "accepted",
         *       "seat": 4,
         *       "by": "ai"
         *     }
         */
        SingularityAcceptedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accepted";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /** SingularityAction */
        SingularityAction: components["schemas"]["SingularityCastAction"] | components["schemas"]["SingularityDrawAction"] | components["schemas"]["SingularityEndTurnAction"] | components["schemas"]["SingularityInvokeAction"] | components["schemas"]["SingularityConsumeAction"] | components["schemas"]["SingularityAnswerAction"] | components["schemas"]["SingularityAcceptAction"] | components["schemas"]["SingularityPickAction"];
        /**
         * SingularityAnswerAction
         * @description Chain or counter the attack with a card, or with none to spend a free counter.
         * @example {
         *       "type": "answer",
         *       "card": "ward:aether",
         *       "target": null
         *     }
         */
        SingularityAnswerAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "answer";
            card?: string | null;
            target?: number | null;
        };
        /**
         * SingularityAnswerActionOutput
         * @description Chain or counter the attack with a card, or with none to spend a free counter.
         */
        SingularityAnswerActionOutput: {
            /** @constant */
            type: "answer";
            card: string | null;
            target: number | null;
        };
        /**
         * SingularityAnswerable
         * @description A card that lights up against the attack.
         */
        SingularityAnswerable: {
            card: string;
            how: ("bend" | "blink" | "mirror" | "riposte" | "ward") | "chain";
            targets: number[];
        };
        /**
         * SingularityAnsweredEvent
         * @description With no `card`, it was a free counter.
         * @example {
         *       "seq": 5,
         *       "index": 3,
         *       "at_ms": 1800000000000,
         *       "type": "answered",
         *       "how": "ward",
         *       "card": "ward:electric",
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        SingularityAnsweredEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "answered";
            how: ("bend" | "blink" | "mirror" | "riposte" | "ward") | "chain";
            card?: string;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityAttack
         * @description What is on its way from `source`, who last sent it on, to `target`.
         *
         *     The target draws `draw` cards, misses `skip` turns, has `mutate` cards changed, and draws up to
         *     `hunt` more until one has `element`. No answer or shield stops a `piercing` attack. `links`
         *     counts the cards chained to it.
         */
        SingularityAttack: {
            source: number;
            target: number;
            draw: number;
            skip: number;
            mutate: number;
            hunt: number;
            element: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water") | null;
            piercing: boolean;
            links: number;
        };
        /**
         * SingularityAttackedEvent
         * @description The seat is the target, and is asked for an answer.
         * @example {
         *       "seq": 1,
         *       "index": 28,
         *       "at_ms": 1800000000000,
         *       "type": "attacked",
         *       "attack": {
         *         "source": 3,
         *         "target": 4,
         *         "draw": 0,
         *         "skip": 2,
         *         "mutate": 0,
         *         "hunt": 0,
         *         "element": null,
         *         "piercing": false,
         *         "links": 0
         *       },
         *       "seat": 4,
         *       "by": "ai"
         *     }
         */
        SingularityAttackedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attacked";
            attack: components["schemas"]["SingularityAttack"];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityBlock
         * @description Only the elements in `through` may be cast. Whoever casts none draws `penalty` cards.
         */
        SingularityBlock: {
            by: number;
            through: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water")[];
            penalty: number;
        };
        /**
         * SingularityBlockedEvent
         * @description The seat's turn begins behind a block.
         * @example {
         *       "seq": 52,
         *       "index": 3,
         *       "at_ms": 1800000000000,
         *       "type": "blocked",
         *       "block": {
         *         "by": 5,
         *         "through": [
         *           "psychic",
         *           "plant",
         *           "electric",
         *           "null"
         *         ],
         *         "penalty": 0
         *       },
         *       "seat": 0,
         *       "by": "player"
         *     }
         */
        SingularityBlockedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "blocked";
            block: components["schemas"]["SingularityBlock"];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityBuiltEvent
         * @description What the singularity holds once the seat's cast is in, or its power has attuned it.
         * @example {
         *       "seq": 1,
         *       "index": 25,
         *       "at_ms": 1800000000000,
         *       "type": "built",
         *       "element": "null",
         *       "buildup": 0,
         *       "seat": 2,
         *       "by": "ai"
         *     }
         */
        SingularityBuiltEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "built";
            /** @enum {string} */
            element: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            buildup: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /** SingularityCampaign */
        SingularityCampaign: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            progress: components["schemas"]["SingularityProgress"];
        };
        /**
         * SingularityCardReceivedEvent
         * @description The seat gets one card from `giver`. Both see it.
         * @example {
         *       "seq": 31,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "card_received",
         *       "seat": 1,
         *       "by": "player",
         *       "giver": 3,
         *       "how": "give",
         *       "cards": [
         *         "cataclysm:aether"
         *       ]
         *     }
         */
        SingularityCardReceivedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_received";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            giver: number;
            /** @enum {string} */
            how: "give" | "take" | "trade";
            /** @description Only for the seats that may know. */
            cards?: string[];
        };
        /**
         * SingularityCardSet
         * @description `chart[cast][onto]` is how two elements meet. `rarities` weigh each copy in a spellbook.
         * @example {
         *       "cards": [
         *         {
         *           "dark": {
         *             "effects": [],
         *             "hidden": null,
         *             "kind": "number",
         *             "name": "9",
         *             "number": 9,
         *             "points": 9,
         *             "text": "Can be cast in a set of its number."
         *           },
         *           "elements": 1,
         *           "id": "number_0",
         *           "light": {
         *             "effects": [],
         *             "hidden": null,
         *             "kind": "number",
         *             "name": "0",
         *             "number": 0,
         *             "points": 0,
         *             "text": "Can be cast in a set of its number."
         *           },
         *           "name": "0 / 9",
         *           "rarity": "common"
         *         },
         *         {
         *           "dark": {
         *             "effects": [],
         *             "hidden": null,
         *             "kind": "number",
         *             "name": "8",
         *             "number": 8,
         *             "points": 8,
         *             "text": "Can be cast in a set of its number."
         *           },
         *           "elements": 1,
         *           "id": "number_1",
         *           "light": {
         *             "effects": [],
         *             "hidden": null,
         *             "kind": "number",
         *             "name": "1",
         *             "number": 1,
         *             "points": 1,
         *             "text": "Can be cast in a set of its number."
         *           },
         *           "name": "1 / 8",
         *           "rarity": "common"
         *         }
         *       ],
         *       "chart": {
         *         "aether": {
         *           "aether": "same",
         *           "electric": "neutral",
         *           "fire": "neutral",
         *           "ground": "neutral",
         *           "metal": "neutral",
         *           "null": "neutral",
         *           "plant": "neutral",
         *           "psychic": "neutral",
         *           "water": "neutral"
         *         },
         *         "electric": {
         *           "aether": "neutral",
         *           "electric": "same",
         *           "fire": "strong",
         *           "ground": "resisted",
         *           "metal": "strong",
         *           "null": "neutral",
         *           "plant": "neutral",
         *           "psychic": "neutral",
         *           "water": "neutral"
         *         },
         *         "fire": {
         *           "aether": "neutral",
         *           "electric": "strong",
         *           "fire": "same",
         *           "ground": "resisted",
         *           "metal": "neutral",
         *           "null": "neutral",
         *           "plant": "strong",
         *           "psychic": "neutral",
         *           "water": "neutral"
         *         },
         *         "ground": {
         *           "aether": "neutral",
         *           "electric": "blocked",
         *           "fire": "blocked",
         *           "ground": "same",
         *           "metal": "blocked",
         *           "null": "neutral",
         *           "plant": "neutral",
         *           "psychic": "blocked",
         *           "water": "blocked"
         *         },
         *         "metal": {
         *           "aether": "neutral",
         *           "electric": "neutral",
         *           "fire": "neutral",
         *           "ground": "blocked",
         *           "metal": "same",
         *           "null": "neutral",
         *           "plant": "blocked",
         *           "psychic": "neutral",
         *           "water": "blocked"
         *         },
         *         "null": {
         *           "aether": "neutral",
         *           "electric": "neutral",
         *           "fire": "neutral",
         *           "ground": "neutral",
         *           "metal": "neutral",
         *           "null": "same",
         *           "plant": "neutral",
         *           "psychic": "neutral",
         *           "water": "neutral"
         *         },
         *         "plant": {
         *           "aether": "neutral",
         *           "electric": "neutral",
         *           "fire": "neutral",
         *           "ground": "strong",
         *           "metal": "neutral",
         *           "null": "neutral",
         *           "plant": "same",
         *           "psychic": "strong",
         *           "water": "neutral"
         *         },
         *         "psychic": {
         *           "aether": "neutral",
         *           "electric": "resisted",
         *           "fire": "neutral",
         *           "ground": "neutral",
         *           "metal": "neutral",
         *           "null": "neutral",
         *           "plant": "resisted",
         *           "psychic": "same",
         *           "water": "neutral"
         *         },
         *         "water": {
         *           "aether": "neutral",
         *           "electric": "neutral",
         *           "fire": "strong",
         *           "ground": "strong",
         *           "metal": "neutral",
         *           "null": "neutral",
         *           "plant": "neutral",
         *           "psychic": "neutral",
         *           "water": "same"
         *         }
         *       },
         *       "consumables": [
         *         {
         *           "effects": [
         *             {
         *               "aim": "next",
         *               "amount": 25,
         *               "do": "heal"
         *             }
         *           ],
         *           "id": "healing_draught",
         *           "name": "Healing Draught",
         *           "text": "You regain 25 life."
         *         },
         *         {
         *           "effects": [
         *             {
         *               "aim": "next",
         *               "amount": 1,
         *               "do": "hide"
         *             }
         *           ],
         *           "id": "smoke_bomb",
         *           "name": "Smoke Bomb",
         *           "text": "No attack finds you before your turn comes round."
         *         },
         *         {
         *           "effects": [
         *             {
         *               "aim": "next",
         *               "amount": 4,
         *               "do": "charge"
         *             }
         *           ],
         *           "id": "charged_crystal",
         *           "name": "Charged Crystal",
         *           "text": "Your meter gains 4."
         *         },
         *         {
         *           "effects": [
         *             {
         *               "aim": "next",
         *               "amount": 1,
         *               "do": "ward"
         *             }
         *           ],
         *           "id": "ward_charm",
         *           "name": "Ward Charm",
         *           "text": "You gain 1 shield."
         *         },
         *         {
         *           "effects": [
         *             {
         *               "aim": "next",
         *               "amount": 1,
         *               "do": "shed"
         *             }
         *           ],
         *           "id": "purging_scroll",
         *           "name": "Purging Scroll",
         *           "text": "You throw in your costliest card face down, but never your last."
         *         },
         *         {
         *           "effects": [
         *             {
         *               "aim": "chosen",
         *               "amount": 1,
         *               "do": "scry"
         *             }
         *           ],
         *           "id": "seeing_glass",
         *           "name": "Seeing Glass",
         *           "text": "You see the hand of a rival you choose."
         *         },
         *         {
         *           "effects": [
         *             {
         *               "aim": "chosen",
         *               "amount": 2,
         *               "do": "hex"
         *             }
         *           ],
         *           "id": "hex_flask",
         *           "name": "Hex Flask",
         *           "text": "A rival you choose draws 2 cards."
         *         }
         *       ],
         *       "cores": [
         *         {
         *           "element": "water",
         *           "id": "tide",
         *           "name": "Tide Core",
         *           "perk": {
         *             "amount": 3,
         *             "element": "water",
         *             "kind": "mend"
         *           },
         *           "text": "Casting water gives you back 3 life.",
         *           "tricks": [
         *             "blink",
         *             "gift"
         *           ]
         *         },
         *         {
         *           "element": "fire",
         *           "id": "furnace",
         *           "name": "Furnace Core",
         *           "perk": {
         *             "amount": 1,
         *             "element": "fire",
         *             "kind": "stoke"
         *           },
         *           "text": "Casting fire adds 1 more to the buildup.",
         *           "tricks": [
         *             "hex_2",
         *             "ember_2"
         *           ]
         *         },
         *         {
         *           "element": "plant",
         *           "id": "heartwood",
         *           "name": "Heartwood Core",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "shrug_hex"
         *           },
         *           "text": "Each round, the first hex to land on you draws nothing.",
         *           "tricks": [
         *             "ward",
         *             "phoenix_9"
         *           ]
         *         },
         *         {
         *           "element": "electric",
         *           "id": "storm",
         *           "name": "Storm Core",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "overload"
         *           },
         *           "text": "Your detonations are one strength higher.",
         *           "tricks": [
         *             "twin_3",
         *             "cataclysm"
         *           ]
         *         },
         *         {
         *           "element": "ground",
         *           "id": "bedrock",
         *           "name": "Bedrock Core",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "shield"
         *           },
         *           "text": "You begin each round with a shield.",
         *           "tricks": [
         *             "bind",
         *             "ballast_6"
         *           ]
         *         },
         *         {
         *           "element": "psychic",
         *           "id": "oracle",
         *           "name": "Oracle Core",
         *           "perk": {
         *             "amount": 4,
         *             "element": null,
         *             "kind": "peek"
         *           },
         *           "text": "You see 4 cards of every rival's as each round begins.",
         *           "tricks": [
         *             "scry",
         *             "trade"
         *           ]
         *         },
         *         {
         *           "element": "metal",
         *           "id": "anvil",
         *           "name": "Anvil Core",
         *           "perk": {
         *             "amount": 1,
         *             "element": "metal",
         *             "kind": "block"
         *           },
         *           "text": "Casting metal always blocks.",
         *           "tricks": [
         *             "mirror",
         *             "aimed_bind"
         *           ]
         *         },
         *         {
         *           "element": "aether",
         *           "id": "halo",
         *           "name": "Halo Core",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "steady"
         *           },
         *           "text": "Aether always makes your cards stronger.",
         *           "tricks": [
         *             "flip",
         *             "ability"
         *           ]
         *         },
         *         {
         *           "element": "null",
         *           "id": "void",
         *           "name": "Void Core",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "short_hand"
         *           },
         *           "text": "You are dealt 1 card fewer.",
         *           "tricks": [
         *             "swap",
         *             "curse_of_weight"
         *           ]
         *         },
         *         {
         *           "element": "fire",
         *           "id": "wrath",
         *           "name": "Wrath Core",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "hex_more"
         *           },
         *           "text": "The hexes that you start draw 1 card more.",
         *           "tricks": [
         *             "aimed_hex",
         *             "volley"
         *           ]
         *         },
         *         {
         *           "element": "electric",
         *           "id": "dynamo",
         *           "name": "Dynamo Core",
         *           "perk": {
         *             "amount": 3,
         *             "element": null,
         *             "kind": "meter"
         *           },
         *           "text": "Your meter gains 3 as each round begins.",
         *           "tricks": [
         *             "ability",
         *             "turn"
         *           ]
         *         },
         *         {
         *           "element": "water",
         *           "id": "glacier",
         *           "name": "Glacier Core",
         *           "perk": {
         *             "amount": 15,
         *             "element": null,
         *             "kind": "soak"
         *           },
         *           "text": "Every finish deals you 15 less damage.",
         *           "tricks": [
         *             "bend",
         *             "bind_all"
         *           ]
         *         }
         *       ],
         *       "detonations": [
         *         {
         *           "cast": "water",
         *           "id": "mudslide",
         *           "name": "Mudslide",
         *           "onto": "ground",
         *           "strengths": [
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "hex"
         *                 },
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "bind"
         *                 }
         *               ],
         *               "name": "small",
         *               "text": "The next rival draws 1 card. The next rival misses 1 turn."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 2,
         *                   "do": "hex"
         *                 },
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "bind"
         *                 }
         *               ],
         *               "name": "medium",
         *               "text": "The next rival draws 2 cards. The next rival misses 1 turn."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 3,
         *                   "do": "hex"
         *                 },
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "bind"
         *                 }
         *               ],
         *               "name": "heavy",
         *               "text": "The next rival draws 3 cards. The next rival misses 1 turn."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 4,
         *                   "do": "hex"
         *                 },
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "bind"
         *                 }
         *               ],
         *               "name": "nuke",
         *               "text": "The next rival draws 4 cards. The next rival misses 1 turn."
         *             }
         *           ]
         *         },
         *         {
         *           "cast": "water",
         *           "id": "smokescreen",
         *           "name": "Smokescreen",
         *           "onto": "fire",
         *           "strengths": [
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "hide"
         *                 }
         *               ],
         *               "name": "small",
         *               "text": "No attack finds you before your turn comes round."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "hide"
         *                 },
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "ward"
         *                 }
         *               ],
         *               "name": "medium",
         *               "text": "No attack finds you before your turn comes round. You gain 1 shield."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "hide"
         *                 },
         *                 {
         *                   "aim": "next",
         *                   "amount": 2,
         *                   "do": "ward"
         *                 }
         *               ],
         *               "name": "heavy",
         *               "text": "No attack finds you before your turn comes round. You gain 2 shields."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "hide"
         *                 },
         *                 {
         *                   "aim": "next",
         *                   "amount": 3,
         *                   "do": "ward"
         *                 }
         *               ],
         *               "name": "nuke",
         *               "text": "No attack finds you before your turn comes round. You gain 3 shields."
         *             }
         *           ]
         *         },
         *         {
         *           "cast": "fire",
         *           "id": "explosion",
         *           "name": "Explosion",
         *           "onto": "electric",
         *           "strengths": [
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 3,
         *                   "do": "hex"
         *                 }
         *               ],
         *               "name": "small",
         *               "text": "The next rival draws 3 cards."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 5,
         *                   "do": "hex"
         *                 }
         *               ],
         *               "name": "medium",
         *               "text": "The next rival draws 5 cards."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 7,
         *                   "do": "hex"
         *                 }
         *               ],
         *               "name": "heavy",
         *               "text": "The next rival draws 7 cards."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 9,
         *                   "do": "hex"
         *                 }
         *               ],
         *               "name": "nuke",
         *               "text": "The next rival draws 9 cards."
         *             }
         *           ]
         *         },
         *         {
         *           "cast": "fire",
         *           "id": "firestorm",
         *           "name": "Firestorm",
         *           "onto": "plant",
         *           "strengths": [
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "all",
         *                   "amount": 1,
         *                   "do": "hex"
         *                 }
         *               ],
         *               "name": "small",
         *               "text": "Every rival draws 1 card."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "all",
         *                   "amount": 2,
         *                   "do": "hex"
         *                 }
         *               ],
         *               "name": "medium",
         *               "text": "Every rival draws 2 cards."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "all",
         *                   "amount": 3,
         *                   "do": "hex"
         *                 }
         *               ],
         *               "name": "heavy",
         *               "text": "Every rival draws 3 cards."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "all",
         *                   "amount": 4,
         *                   "do": "hex"
         *                 }
         *               ],
         *               "name": "nuke",
         *               "text": "Every rival draws 4 cards."
         *             }
         *           ]
         *         },
         *         {
         *           "cast": "electric",
         *           "id": "plasma",
         *           "name": "Plasma",
         *           "onto": "fire",
         *           "strengths": [
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 4,
         *                   "do": "plasma"
         *                 }
         *               ],
         *               "name": "small",
         *               "text": "The next rival draws 4 cards, and no answer or shield stops it."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 6,
         *                   "do": "plasma"
         *                 }
         *               ],
         *               "name": "medium",
         *               "text": "The next rival draws 6 cards, and no answer or shield stops it."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 8,
         *                   "do": "plasma"
         *                 }
         *               ],
         *               "name": "heavy",
         *               "text": "The next rival draws 8 cards, and no answer or shield stops it."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 10,
         *                   "do": "plasma"
         *                 }
         *               ],
         *               "name": "nuke",
         *               "text": "The next rival draws 10 cards, and no answer or shield stops it."
         *             }
         *           ]
         *         },
         *         {
         *           "cast": "electric",
         *           "id": "stun_storm",
         *           "name": "Stun storm",
         *           "onto": "metal",
         *           "strengths": [
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 1,
         *                   "do": "stun"
         *                 }
         *               ],
         *               "name": "small",
         *               "text": "A turn is missed by the next rival."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 2,
         *                   "do": "stun"
         *                 }
         *               ],
         *               "name": "medium",
         *               "text": "A turn is missed by each of the next 2 rivals."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 3,
         *                   "do": "stun"
         *                 }
         *               ],
         *               "name": "heavy",
         *               "text": "A turn is missed by each of the next 3 rivals."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 4,
         *                   "do": "stun"
         *                 }
         *               ],
         *               "name": "nuke",
         *               "text": "A turn is missed by each of the next 4 rivals."
         *             }
         *           ]
         *         },
         *         {
         *           "cast": "plant",
         *           "id": "mutation",
         *           "name": "Mutation",
         *           "onto": "psychic",
         *           "strengths": [
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 2,
         *                   "do": "mutate"
         *                 }
         *               ],
         *               "name": "small",
         *               "text": "The next rival has 2 cards turned into random others."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 3,
         *                   "do": "mutate"
         *                 }
         *               ],
         *               "name": "medium",
         *               "text": "The next rival has 3 cards turned into random others."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 4,
         *                   "do": "mutate"
         *                 }
         *               ],
         *               "name": "heavy",
         *               "text": "The next rival has 4 cards turned into random others."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 5,
         *                   "do": "mutate"
         *                 }
         *               ],
         *               "name": "nuke",
         *               "text": "The next rival has 5 cards turned into random others."
         *             }
         *           ]
         *         },
         *         {
         *           "cast": "plant",
         *           "id": "overgrowth",
         *           "name": "Overgrowth",
         *           "onto": "ground",
         *           "strengths": [
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 4,
         *                   "do": "hunt"
         *                 }
         *               ],
         *               "name": "small",
         *               "text": "The next rival draws until they find the singularity's element, up to 4 cards."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 6,
         *                   "do": "hunt"
         *                 }
         *               ],
         *               "name": "medium",
         *               "text": "The next rival draws until they find the singularity's element, up to 6 cards."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 8,
         *                   "do": "hunt"
         *                 }
         *               ],
         *               "name": "heavy",
         *               "text": "The next rival draws until they find the singularity's element, up to 8 cards."
         *             },
         *             {
         *               "effects": [
         *                 {
         *                   "aim": "next",
         *                   "amount": 10,
         *                   "do": "hunt"
         *                 }
         *               ],
         *               "name": "nuke",
         *               "text": "The next rival draws until they find the singularity's element, up to 10 cards."
         *             }
         *           ]
         *         }
         *       ],
         *       "elements": [
         *         {
         *           "id": "water",
         *           "name": "Water",
         *           "pierced_by": [],
         *           "text": "Strong on fire and ground."
         *         },
         *         {
         *           "id": "fire",
         *           "name": "Fire",
         *           "pierced_by": [],
         *           "text": "Strong on plant and electric. Ground resists it."
         *         },
         *         {
         *           "id": "plant",
         *           "name": "Plant",
         *           "pierced_by": [],
         *           "text": "Strong on ground and psychic."
         *         },
         *         {
         *           "id": "electric",
         *           "name": "Electric",
         *           "pierced_by": [],
         *           "text": "Strong on fire and metal. Ground resists it."
         *         },
         *         {
         *           "id": "ground",
         *           "name": "Ground",
         *           "pierced_by": [
         *             "water",
         *             "plant",
         *             "psychic",
         *             "null"
         *           ],
         *           "text": "Blocks, unless cast onto plant, Aether or Null. Stacks into a wall."
         *         },
         *         {
         *           "id": "psychic",
         *           "name": "Psychic",
         *           "pierced_by": [
         *             "plant",
         *             "electric",
         *             "null"
         *           ],
         *           "text": "Reverses the direction of play. Plant and electric resist it. Stacks into a wall."
         *         },
         *         {
         *           "id": "metal",
         *           "name": "Metal",
         *           "pierced_by": [
         *             "fire",
         *             "electric",
         *             "psychic",
         *             "null"
         *           ],
         *           "text": "Blocks when cast onto water, plant or ground. Stacks into a wall."
         *         },
         *         {
         *           "id": "aether",
         *           "name": "Aether",
         *           "pierced_by": [],
         *           "text": "Makes the next cast stronger or weaker."
         *         },
         *         {
         *           "id": "null",
         *           "name": "Null",
         *           "pierced_by": [],
         *           "text": "Fits on anything and clears the buildup. Anything may follow it."
         *         }
         *       ],
         *       "extra_rules": [
         *         {
         *           "id": "cursed",
         *           "name": "Cursed",
         *           "text": "Every hand is dealt a curse card as well."
         *         },
         *         {
         *           "id": "dark_start",
         *           "name": "Dark start",
         *           "text": "The table begins on the dark face."
         *         },
         *         {
         *           "id": "volatile",
         *           "name": "Volatile",
         *           "text": "Every detonation is one strength higher."
         *         },
         *         {
         *           "id": "charged",
         *           "name": "Charged",
         *           "text": "Every meter starts full."
         *         },
         *         {
         *           "id": "open_hands",
         *           "name": "Open hands",
         *           "text": "Every wizard sees every hand."
         *         },
         *         {
         *           "id": "no_chains",
         *           "name": "No chains",
         *           "text": "Attacks can be countered, but not chained."
         *         }
         *       ],
         *       "game": "singularity",
         *       "limits": {
         *         "cards": 40,
         *         "copies_of_a_card": 4,
         *         "least_numbers": 20,
         *         "most_legendaries": 4,
         *         "shares": 10,
         *         "shares_of_an_element": 6,
         *         "skill_budget": 5
         *       },
         *       "rarities": {
         *         "common": 12,
         *         "legendary": 2,
         *         "rare": 3,
         *         "uncommon": 6
         *       },
         *       "skills": [
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 2,
         *               "do": "shed"
         *             }
         *           ],
         *           "condition": "many_cards",
         *           "cost": 1,
         *           "id": "deep_pockets",
         *           "name": "Deep Pockets",
         *           "perk": {
         *             "amount": 5,
         *             "element": null,
         *             "kind": "hand_limit"
         *           },
         *           "text": "You hold 5 cards more before you are crushed. Ability: If you hold 8 cards or more: you throw in your 2 costliest cards face down, but never your last."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 1,
         *               "do": "ward"
         *             }
         *           ],
         *           "condition": null,
         *           "cost": 2,
         *           "id": "parry",
         *           "name": "Parry",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "free_counter"
         *           },
         *           "text": "Once a table, you may ward an attack without a card. Ability: You gain 1 shield."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 1,
         *               "do": "hide"
         *             }
         *           ],
         *           "condition": null,
         *           "cost": 3,
         *           "id": "thick_skin",
         *           "name": "Thick Skin",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "draw_less"
         *           },
         *           "text": "You draw 1 card fewer from every attack. Ability: No attack finds you before your turn comes round."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 20,
         *               "do": "heal"
         *             }
         *           ],
         *           "condition": "wounded",
         *           "cost": 2,
         *           "id": "vigour",
         *           "name": "Vigour",
         *           "perk": {
         *             "amount": 15,
         *             "element": null,
         *             "kind": "life"
         *           },
         *           "text": "You start with 15% more life. Ability: If you have half your life or less: you regain 20 life."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 3,
         *               "do": "charge"
         *             }
         *           ],
         *           "condition": null,
         *           "cost": 2,
         *           "id": "focus",
         *           "name": "Focus",
         *           "perk": {
         *             "amount": 2,
         *             "element": null,
         *             "kind": "meter"
         *           },
         *           "text": "Your meter gains 2 as each round begins. Ability: Your meter gains 3."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 10,
         *               "do": "heal"
         *             }
         *           ],
         *           "condition": null,
         *           "cost": 2,
         *           "id": "stoic",
         *           "name": "Stoic",
         *           "perk": {
         *             "amount": 10,
         *             "element": null,
         *             "kind": "soak"
         *           },
         *           "text": "Every finish deals you 10 less damage. Ability: You regain 10 life."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 2,
         *               "do": "hex"
         *             }
         *           ],
         *           "condition": null,
         *           "cost": 2,
         *           "id": "ruthless",
         *           "name": "Ruthless",
         *           "perk": {
         *             "amount": 10,
         *             "element": null,
         *             "kind": "damage"
         *           },
         *           "text": "Your finishes deal 10 more damage. Ability: The next rival draws 2 cards."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 1,
         *               "do": "shed"
         *             }
         *           ],
         *           "condition": null,
         *           "cost": 3,
         *           "id": "travel_light",
         *           "name": "Travel Light",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "short_hand"
         *           },
         *           "text": "You are dealt 1 card fewer. Ability: You throw in your costliest card face down, but never your last."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 2,
         *               "do": "mutate"
         *             }
         *           ],
         *           "condition": null,
         *           "cost": 1,
         *           "id": "alchemist",
         *           "name": "Alchemist",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "consumables"
         *           },
         *           "text": "You bring 1 more of the consumables. Ability: The next rival has 2 cards turned into random others."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 1,
         *               "do": "scry"
         *             }
         *           ],
         *           "condition": null,
         *           "cost": 1,
         *           "id": "keen_eye",
         *           "name": "Keen Eye",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "peek"
         *           },
         *           "text": "You see 1 card of every rival's as each round begins. Ability: You see the hand of the next rival."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 3,
         *               "do": "hex"
         *             }
         *           ],
         *           "condition": "built_up",
         *           "cost": 2,
         *           "id": "demolisher",
         *           "name": "Demolisher",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "overload"
         *           },
         *           "text": "Your detonations are one strength higher. Ability: If the buildup is 3 or more: the next rival draws 3 cards."
         *         },
         *         {
         *           "ability": [
         *             {
         *               "aim": "next",
         *               "amount": 1,
         *               "do": "bind"
         *             }
         *           ],
         *           "condition": "few_cards",
         *           "cost": 2,
         *           "id": "slippery",
         *           "name": "Slippery",
         *           "perk": {
         *             "amount": 1,
         *             "element": null,
         *             "kind": "shrug_bind"
         *           },
         *           "text": "Each round, the first bind to land on you costs no turn. Ability: If you hold 3 cards or fewer: the next rival misses 1 turn."
         *         }
         *       ],
         *       "starter_deck": [],
         *       "starter_extras": [],
         *       "wizards": [
         *         {
         *           "composure": 70,
         *           "element": "water",
         *           "id": "maren",
         *           "name": "Maren of the Tides",
         *           "power": {
         *             "cost": 2,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "attune"
         *               }
         *             ],
         *             "name": "Turn the Tide",
         *             "text": "The buildup turns to your element and grows by 1."
         *           },
         *           "skills": [
         *             "stoic",
         *             "vigour",
         *             "deep_pockets"
         *           ],
         *           "spellbook": {
         *             "cards": {
         *               "ability": 1,
         *               "atom": 1,
         *               "ballast_6": 1,
         *               "bend": 1,
         *               "bind": 1,
         *               "blink": 1,
         *               "flip": 2,
         *               "gift": 1,
         *               "great_ward": 1,
         *               "hex_1": 1,
         *               "hex_2": 1,
         *               "looking_glass": 1,
         *               "mirror": 2,
         *               "number_0": 1,
         *               "number_1": 1,
         *               "number_2": 1,
         *               "number_3": 1,
         *               "number_4": 1,
         *               "number_5": 1,
         *               "number_6": 1,
         *               "number_7": 1,
         *               "number_8": 1,
         *               "number_9": 1,
         *               "prism": 1,
         *               "riposte": 1,
         *               "scry": 1,
         *               "twin_0": 1,
         *               "twin_1": 1,
         *               "twin_2": 1,
         *               "twin_3": 2,
         *               "twin_4": 1,
         *               "twin_5": 1,
         *               "twin_6": 1,
         *               "twin_7": 1,
         *               "twin_8": 1,
         *               "twin_9": 1,
         *               "ward": 1
         *             },
         *             "elements": {
         *               "fire": 2,
         *               "ground": 2,
         *               "plant": 2,
         *               "water": 4
         *             }
         *           },
         *           "super_power": {
         *             "cost": 4,
         *             "effects": [
         *               {
         *                 "aim": "all",
         *                 "amount": 2,
         *                 "do": "hex"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 2,
         *                 "do": "shed"
         *               }
         *             ],
         *             "name": "Flood",
         *             "text": "Every rival draws 2 cards. You throw in your 2 costliest cards face down, but never your last."
         *           },
         *           "temperament": "hoarder"
         *         },
         *         {
         *           "composure": 10,
         *           "element": "fire",
         *           "id": "cinder",
         *           "name": "Cinder the Rash",
         *           "power": {
         *             "cost": 4,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 2,
         *                 "do": "hex"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "shed"
         *               }
         *             ],
         *             "name": "Flare",
         *             "text": "The next rival draws 2 cards. You throw in your costliest card face down, but never your last."
         *           },
         *           "skills": [
         *             "ruthless",
         *             "vigour",
         *             "alchemist"
         *           ],
         *           "spellbook": {
         *             "cards": {
         *               "ability": 1,
         *               "aimed_hex": 1,
         *               "aimed_hex_2": 1,
         *               "bind": 1,
         *               "ember_2": 1,
         *               "flip": 2,
         *               "hex_1": 2,
         *               "hex_2": 2,
         *               "hex_3": 1,
         *               "mirror": 1,
         *               "number_0": 1,
         *               "number_1": 1,
         *               "number_2": 1,
         *               "number_3": 1,
         *               "number_4": 1,
         *               "number_5": 1,
         *               "number_6": 1,
         *               "number_7": 1,
         *               "number_8": 1,
         *               "number_9": 1,
         *               "prism": 1,
         *               "prism_hunt": 1,
         *               "riposte": 1,
         *               "turn": 1,
         *               "twin_0": 1,
         *               "twin_1": 1,
         *               "twin_2": 1,
         *               "twin_3": 1,
         *               "twin_4": 1,
         *               "twin_5": 1,
         *               "twin_6": 1,
         *               "twin_7": 1,
         *               "twin_8": 2,
         *               "twin_9": 1,
         *               "volley": 1,
         *               "ward": 1
         *             },
         *             "elements": {
         *               "electric": 2,
         *               "fire": 4,
         *               "plant": 2,
         *               "water": 2
         *             }
         *           },
         *           "super_power": {
         *             "cost": 7,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 5,
         *                 "do": "plasma"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "shed"
         *               }
         *             ],
         *             "name": "Inferno",
         *             "text": "The next rival draws 5 cards, and no answer or shield stops it. You throw in your costliest card face down, but never your last."
         *           },
         *           "temperament": "hothead"
         *         },
         *         {
         *           "composure": 50,
         *           "element": "plant",
         *           "id": "bryony",
         *           "name": "Bryony Thornkeeper",
         *           "power": {
         *             "cost": 5,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "ward"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 5,
         *                 "do": "heal"
         *               }
         *             ],
         *             "name": "Barkskin",
         *             "text": "You gain 1 shield. You regain 5 life."
         *           },
         *           "skills": [
         *             "vigour",
         *             "parry",
         *             "keen_eye"
         *           ],
         *           "spellbook": {
         *             "cards": {
         *               "ability": 1,
         *               "aimed_bind": 1,
         *               "bastion": 1,
         *               "bend": 1,
         *               "bind": 1,
         *               "blink": 1,
         *               "flip": 2,
         *               "gift": 1,
         *               "great_ward": 1,
         *               "hex_1": 1,
         *               "hex_2": 1,
         *               "maelstrom": 1,
         *               "number_0": 1,
         *               "number_1": 1,
         *               "number_2": 1,
         *               "number_3": 1,
         *               "number_4": 1,
         *               "number_5": 1,
         *               "number_6": 1,
         *               "number_7": 1,
         *               "number_8": 1,
         *               "number_9": 1,
         *               "omen_4": 1,
         *               "phoenix_9": 1,
         *               "prism": 1,
         *               "triad_5": 1,
         *               "twin_0": 1,
         *               "twin_1": 1,
         *               "twin_2": 1,
         *               "twin_3": 2,
         *               "twin_4": 1,
         *               "twin_5": 1,
         *               "twin_6": 1,
         *               "twin_7": 1,
         *               "twin_8": 1,
         *               "twin_9": 1,
         *               "ward": 2
         *             },
         *             "elements": {
         *               "ground": 2,
         *               "plant": 4,
         *               "psychic": 2,
         *               "water": 2
         *             }
         *           },
         *           "super_power": {
         *             "cost": 8,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 6,
         *                 "do": "hunt"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 20,
         *                 "do": "heal"
         *               }
         *             ],
         *             "name": "Bramble",
         *             "text": "The next rival draws until they find the singularity's element, up to 6 cards. You regain 20 life."
         *           },
         *           "temperament": "warden"
         *         },
         *         {
         *           "composure": 20,
         *           "element": "electric",
         *           "id": "volta",
         *           "name": "Volta Longodds",
         *           "power": {
         *             "cost": 3,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "bind"
         *               }
         *             ],
         *             "name": "Jolt",
         *             "text": "The next rival misses 1 turn."
         *           },
         *           "skills": [
         *             "focus",
         *             "demolisher",
         *             "deep_pockets"
         *           ],
         *           "spellbook": {
         *             "cards": {
         *               "ability": 1,
         *               "aimed_hex": 1,
         *               "atom": 1,
         *               "bind": 1,
         *               "cataclysm": 2,
         *               "ember_2": 1,
         *               "flip": 2,
         *               "hex_1": 1,
         *               "hex_2": 1,
         *               "hex_3": 1,
         *               "mirror": 1,
         *               "number_0": 1,
         *               "number_1": 1,
         *               "number_2": 1,
         *               "number_3": 1,
         *               "number_4": 1,
         *               "number_5": 1,
         *               "number_6": 1,
         *               "number_7": 1,
         *               "number_8": 1,
         *               "number_9": 1,
         *               "prism": 1,
         *               "prism_hunt": 1,
         *               "quartet_7": 1,
         *               "turn": 1,
         *               "twin_0": 1,
         *               "twin_1": 1,
         *               "twin_2": 1,
         *               "twin_3": 1,
         *               "twin_4": 1,
         *               "twin_5": 1,
         *               "twin_6": 1,
         *               "twin_7": 1,
         *               "twin_8": 2,
         *               "twin_9": 1,
         *               "volley": 1,
         *               "ward": 1
         *             },
         *             "elements": {
         *               "electric": 4,
         *               "fire": 2,
         *               "metal": 2,
         *               "water": 2
         *             }
         *           },
         *           "super_power": {
         *             "cost": 6,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 5,
         *                 "do": "stun"
         *               },
         *               {
         *                 "aim": "all",
         *                 "amount": 3,
         *                 "do": "hex"
         *               }
         *             ],
         *             "name": "Tempest",
         *             "text": "A turn is missed by each of the next 5 rivals. Every rival draws 3 cards."
         *           },
         *           "temperament": "gambler"
         *         },
         *         {
         *           "composure": 90,
         *           "element": "ground",
         *           "id": "torvald",
         *           "name": "Torvald Deepdelver",
         *           "power": {
         *             "cost": 5,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "shed"
         *               }
         *             ],
         *             "name": "Bury",
         *             "text": "You throw in your costliest card face down, but never your last."
         *           },
         *           "skills": [
         *             "deep_pockets",
         *             "stoic",
         *             "parry"
         *           ],
         *           "spellbook": {
         *             "cards": {
         *               "ability": 1,
         *               "aimed_bind": 1,
         *               "atom": 1,
         *               "ballast_6": 1,
         *               "bastion": 1,
         *               "bend": 1,
         *               "bind": 1,
         *               "bind_all": 1,
         *               "blink": 1,
         *               "curse_of_weight": 1,
         *               "flip": 2,
         *               "hex_1": 1,
         *               "hex_2": 1,
         *               "mirror": 1,
         *               "number_0": 1,
         *               "number_1": 1,
         *               "number_2": 1,
         *               "number_3": 1,
         *               "number_4": 1,
         *               "number_5": 1,
         *               "number_6": 1,
         *               "number_7": 1,
         *               "number_8": 1,
         *               "number_9": 1,
         *               "prism": 1,
         *               "riposte": 1,
         *               "twin_0": 1,
         *               "twin_1": 1,
         *               "twin_2": 1,
         *               "twin_3": 1,
         *               "twin_4": 1,
         *               "twin_5": 1,
         *               "twin_6": 1,
         *               "twin_7": 1,
         *               "twin_8": 2,
         *               "twin_9": 1,
         *               "ward": 2
         *             },
         *             "elements": {
         *               "ground": 4,
         *               "metal": 2,
         *               "plant": 2,
         *               "water": 2
         *             }
         *           },
         *           "super_power": {
         *             "cost": 9,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 3,
         *                 "do": "shed"
         *               }
         *             ],
         *             "name": "Landslide",
         *             "text": "You throw in your 3 costliest cards face down, but never your last."
         *           },
         *           "temperament": "hoarder"
         *         },
         *         {
         *           "composure": 80,
         *           "element": "psychic",
         *           "id": "sibyl",
         *           "name": "Sibyl Manyfaces",
         *           "power": {
         *             "cost": 7,
         *             "effects": [
         *               {
         *                 "aim": "chosen",
         *                 "amount": 1,
         *                 "do": "scry"
         *               },
         *               {
         *                 "aim": "chosen",
         *                 "amount": 1,
         *                 "do": "give"
         *               }
         *             ],
         *             "name": "Suggestion",
         *             "text": "You see the hand of a rival you choose. You give a card of your choice to that rival."
         *           },
         *           "skills": [
         *             "slippery",
         *             "keen_eye"
         *           ],
         *           "spellbook": {
         *             "cards": {
         *               "ability": 1,
         *               "aimed_turn": 1,
         *               "bend": 1,
         *               "bind": 1,
         *               "flip": 3,
         *               "gift": 1,
         *               "great_scry": 1,
         *               "hex_1": 1,
         *               "hex_2": 1,
         *               "looking_glass": 1,
         *               "maelstrom": 1,
         *               "number_0": 1,
         *               "number_1": 1,
         *               "number_2": 1,
         *               "number_3": 1,
         *               "number_4": 1,
         *               "number_5": 1,
         *               "number_6": 1,
         *               "number_7": 1,
         *               "number_8": 1,
         *               "number_9": 1,
         *               "prism": 1,
         *               "scry": 1,
         *               "swap": 1,
         *               "trade": 1,
         *               "turn": 1,
         *               "twin_0": 1,
         *               "twin_1": 1,
         *               "twin_2": 1,
         *               "twin_3": 1,
         *               "twin_4": 1,
         *               "twin_5": 1,
         *               "twin_6": 1,
         *               "twin_7": 1,
         *               "twin_8": 1,
         *               "twin_9": 1,
         *               "twin_flip": 1,
         *               "ward": 1
         *             },
         *             "elements": {
         *               "aether": 2,
         *               "electric": 2,
         *               "plant": 2,
         *               "psychic": 4
         *             }
         *           },
         *           "super_power": {
         *             "cost": 10,
         *             "effects": [
         *               {
         *                 "aim": "chosen",
         *                 "amount": 1,
         *                 "do": "swap"
         *               }
         *             ],
         *             "name": "Change of Mind",
         *             "text": "You swap hands with a wizard you choose."
         *           },
         *           "temperament": "trickster"
         *         },
         *         {
         *           "composure": 60,
         *           "element": "metal",
         *           "id": "ferrin",
         *           "name": "Ferrin Ironside",
         *           "power": {
         *             "cost": 5,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 2,
         *                 "do": "ward"
         *               }
         *             ],
         *             "name": "Plate",
         *             "text": "You gain 2 shields."
         *           },
         *           "skills": [
         *             "thick_skin",
         *             "stoic"
         *           ],
         *           "spellbook": {
         *             "cards": {
         *               "ability": 1,
         *               "aimed_bind": 1,
         *               "aimed_turn": 1,
         *               "bastion": 1,
         *               "bind": 1,
         *               "bind_all": 1,
         *               "blink": 1,
         *               "curse_of_chains": 1,
         *               "flip": 2,
         *               "great_ward": 1,
         *               "hex_1": 1,
         *               "hex_2": 1,
         *               "mirror": 1,
         *               "number_0": 1,
         *               "number_1": 1,
         *               "number_2": 1,
         *               "number_3": 1,
         *               "number_4": 1,
         *               "number_5": 1,
         *               "number_6": 1,
         *               "number_7": 1,
         *               "number_8": 1,
         *               "number_9": 1,
         *               "omen_4": 1,
         *               "prism": 1,
         *               "twin_0": 1,
         *               "twin_1": 1,
         *               "twin_2": 1,
         *               "twin_3": 2,
         *               "twin_4": 1,
         *               "twin_5": 1,
         *               "twin_6": 1,
         *               "twin_7": 1,
         *               "twin_8": 1,
         *               "twin_9": 1,
         *               "virtuoso": 1,
         *               "ward": 2
         *             },
         *             "elements": {
         *               "electric": 2,
         *               "fire": 2,
         *               "ground": 2,
         *               "metal": 4
         *             }
         *           },
         *           "super_power": {
         *             "cost": 8,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 2,
         *                 "do": "bind"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "ward"
         *               }
         *             ],
         *             "name": "Iron Cage",
         *             "text": "The next rival misses 2 turns. You gain 1 shield."
         *           },
         *           "temperament": "warden"
         *         },
         *         {
         *           "composure": 40,
         *           "element": "aether",
         *           "id": "zephyr",
         *           "name": "Zephyr the Unfixed",
         *           "power": {
         *             "cost": 3,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "flip"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 2,
         *                 "do": "mutate"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "hex"
         *               }
         *             ],
         *             "name": "Shimmer",
         *             "text": "Turns every card to its other face. The next rival has 2 cards turned into random others. The next rival draws 1 card."
         *           },
         *           "skills": [
         *             "travel_light",
         *             "ruthless"
         *           ],
         *           "spellbook": {
         *             "cards": {
         *               "ability": 2,
         *               "bind": 1,
         *               "blink": 1,
         *               "flip": 3,
         *               "gift": 1,
         *               "hex_1": 1,
         *               "hex_2": 1,
         *               "maelstrom": 1,
         *               "number_0": 1,
         *               "number_1": 1,
         *               "number_2": 1,
         *               "number_3": 1,
         *               "number_4": 1,
         *               "number_5": 1,
         *               "number_6": 1,
         *               "number_7": 1,
         *               "number_8": 1,
         *               "number_9": 1,
         *               "prism": 1,
         *               "swap": 1,
         *               "trade": 1,
         *               "triad_5": 1,
         *               "turn": 1,
         *               "twin_0": 1,
         *               "twin_1": 1,
         *               "twin_2": 1,
         *               "twin_3": 1,
         *               "twin_4": 1,
         *               "twin_5": 1,
         *               "twin_6": 1,
         *               "twin_7": 1,
         *               "twin_8": 2,
         *               "twin_9": 1,
         *               "twin_flip": 1,
         *               "virtuoso": 1,
         *               "ward": 1
         *             },
         *             "elements": {
         *               "aether": 4,
         *               "fire": 2,
         *               "psychic": 2,
         *               "water": 2
         *             }
         *           },
         *           "super_power": {
         *             "cost": 6,
         *             "effects": [
         *               {
         *                 "aim": "all",
         *                 "amount": 4,
         *                 "do": "mutate"
         *               },
         *               {
         *                 "aim": "all",
         *                 "amount": 3,
         *                 "do": "hex"
         *               }
         *             ],
         *             "name": "Unravel",
         *             "text": "Every rival has 4 cards turned into random others. Every rival draws 3 cards."
         *           },
         *           "temperament": "trickster"
         *         },
         *         {
         *           "composure": 100,
         *           "element": "null",
         *           "id": "nihil",
         *           "name": "Nihil the Hollow",
         *           "power": {
         *             "cost": 6,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "hide"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 1,
         *                 "do": "shed"
         *               }
         *             ],
         *             "name": "Vanish",
         *             "text": "No attack finds you before your turn comes round. You throw in your costliest card face down, but never your last."
         *           },
         *           "skills": [
         *             "travel_light",
         *             "keen_eye",
         *             "deep_pockets"
         *           ],
         *           "spellbook": {
         *             "cards": {
         *               "ability": 1,
         *               "aimed_hex": 1,
         *               "aimed_hex_2": 1,
         *               "atom": 1,
         *               "bind": 1,
         *               "cataclysm": 2,
         *               "curse_of_thorns": 1,
         *               "flip": 2,
         *               "hex_1": 1,
         *               "hex_2": 1,
         *               "mirror": 1,
         *               "number_0": 1,
         *               "number_1": 1,
         *               "number_2": 1,
         *               "number_3": 1,
         *               "number_4": 1,
         *               "number_5": 1,
         *               "number_6": 1,
         *               "number_7": 1,
         *               "number_8": 1,
         *               "number_9": 1,
         *               "phoenix_9": 1,
         *               "prism": 1,
         *               "prism_hunt": 1,
         *               "quartet_7": 1,
         *               "scry": 1,
         *               "twin_0": 1,
         *               "twin_1": 1,
         *               "twin_2": 1,
         *               "twin_3": 1,
         *               "twin_4": 1,
         *               "twin_5": 1,
         *               "twin_6": 1,
         *               "twin_7": 1,
         *               "twin_8": 1,
         *               "twin_9": 1,
         *               "volley": 1,
         *               "ward": 1
         *             },
         *             "elements": {
         *               "aether": 2,
         *               "electric": 2,
         *               "metal": 2,
         *               "null": 4
         *             }
         *           },
         *           "super_power": {
         *             "cost": 11,
         *             "effects": [
         *               {
         *                 "aim": "next",
         *                 "amount": 3,
         *                 "do": "cataclysm"
         *               },
         *               {
         *                 "aim": "next",
         *                 "amount": 4,
         *                 "do": "shed"
         *               }
         *             ],
         *             "name": "Oblivion",
         *             "text": "Every wizard draws 3 cards, you too unless your hand is empty. You throw in your 4 costliest cards face down, but never your last."
         *           },
         *           "temperament": "gambler"
         *         }
         *       ],
         *       "set": "8e03fd1cbd7137793c027c499a9341afaa41ba194a4fd8e631d34082d0e0141f"
         *     }
         */
        SingularityCardSet: {
            set: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            cards: components["schemas"]["SingularitySpell"][];
            starter_deck: string[];
            starter_extras: string[];
            elements: components["schemas"]["SingularityElementInfo"][];
            chart: {
                [key: string]: {
                    [key: string]: "blocked" | "neutral" | "resisted" | "same" | "strong";
                };
            };
            detonations: components["schemas"]["SingularityDetonation"][];
            rarities: {
                [key: string]: number;
            };
            wizards: components["schemas"]["SingularityWizard"][];
            skills: components["schemas"]["SingularitySkill"][];
            cores: components["schemas"]["SingularityCore"][];
            consumables: components["schemas"]["SingularityConsumable"][];
            extra_rules: components["schemas"]["SingularityRuleInfo"][];
            limits: components["schemas"]["SingularityLimits"];
        };
        /**
         * SingularityCastAction
         * @description Cast a card, or a set of one number, and end the turn. The choices are the first card's.
         * @example {
         *       "type": "cast",
         *       "cards": [
         *         "twin_6:electric+null"
         *       ],
         *       "element": "electric",
         *       "target": null,
         *       "skill": null
         *     }
         */
        SingularityCastAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cast";
            cards: string[];
            element?: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water") | null;
            target?: number | null;
            skill?: string | null;
        };
        /**
         * SingularityCastActionOutput
         * @description Cast a card, or a set of one number, and end the turn. The choices are the first card's.
         */
        SingularityCastActionOutput: {
            /** @constant */
            type: "cast";
            cards: string[];
            element: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water") | null;
            target: number | null;
            skill: string | null;
        };
        /**
         * SingularityCastEvent
         * @description The first card went in as `element`, and `meeting` is its cell of the chart.
         * @example {
         *       "seq": 1,
         *       "index": 24,
         *       "at_ms": 1800000000000,
         *       "type": "cast",
         *       "cards": [
         *         "twin_4:plant+electric",
         *         "number_4:null"
         *       ],
         *       "element": "plant",
         *       "meeting": "neutral",
         *       "seat": 2,
         *       "by": "ai"
         *     }
         */
        SingularityCastEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cast";
            cards: string[];
            /** @enum {string} */
            element: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            /** @enum {string} */
            meeting: "blocked" | "neutral" | "resisted" | "same" | "strong";
            target?: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityCentre
         * @description The singularity, which holds `count` cards.
         *
         *     `buildup` is from 0 to 5, and its `strength` from 0, no charge, to 4, a nuke. It is a `wall` if
         *     it is a charge of ground, metal or psychic. While `distorting`, Aether will change the next
         *     cast; `distorted` is what it made of the last.
         */
        SingularityCentre: {
            count: number;
            top: string;
            /** @enum {string} */
            element: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            buildup: number;
            strength: number;
            wall: boolean;
            distorting: boolean;
            distorted: ("stronger" | "weaker") | null;
        };
        /**
         * SingularityChallenge
         * @description `from` and `invited` are player ids. With nobody invited, whoever has the id may accept.
         *
         *     `to` is the one who is invited, if there is just one. While it is open, `seated` has those who
         *     have taken one of the `seats`. `version` is another number whenever `seated` or
         *     `declined` is different. `unrated` is why it would not be rated if it were dealt now, to you and
         *     to those who are known to play.
         *
         *     If staff made it, `from` is `organiser`, a seat is kept for each of `invited` in that order, and
         *     `reference` is theirs.
         */
        SingularityChallenge: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            options: components["schemas"]["SingularityOptionsOutput"];
            from: string;
            from_name: string;
            from_tag: string | null;
            to: string | null;
            invited: string[];
            declined: string[];
            seats: number;
            seated: components["schemas"]["Sitter"][];
            rematch_of: string | null;
            /** @enum {string} */
            status: "accepted" | "cancelled" | "declined" | "expired" | "open";
            expires_ms: number;
            match_id: string | null;
            version: number;
            unrated: ("daily_limit" | "gain_limit" | "options") | null;
            reference: string | null;
        };
        /**
         * SingularityChapter
         * @description A table that you claimed as `wizard`. `core` is the archmage's, if it was their seat.
         *
         *     The bard's `telling` trebles the true `rounds`, `cards` cast and `damage` dealt.
         */
        SingularityChapter: {
            match_id: string;
            settled_ms: number;
            place: string;
            /** @enum {string} */
            kind: "archmage" | "chaos" | "ladder" | "single";
            name: string;
            region: string;
            wizard: string;
            /** @enum {string} */
            element: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            allies: string[];
            rivals: string[];
            core: string | null;
            rounds: number;
            cards: number;
            damage: number;
            telling: string[];
            seed: string;
            practice: components["schemas"]["SingularityPractice"];
        };
        /**
         * SingularityChoice
         * @description A card that `seat` must pick, to move between its hand and that of `other`.
         */
        SingularityChoice: {
            seat: number;
            other: number;
            /** @enum {string} */
            to: "give" | "take" | "trade";
        };
        /**
         * SingularityChronicle
         * @description A page may be short, or empty, and still have a `next_cursor`.
         */
        SingularityChronicle: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            chapters: components["schemas"]["SingularityChapter"][];
            next_cursor: string | null;
        };
        /**
         * SingularityConsumable
         * @description Used once, on its holder's turn.
         */
        SingularityConsumable: {
            id: string;
            name: string;
            effects: components["schemas"]["SingularityEffect"][];
            text: string;
        };
        /**
         * SingularityConsumeAction
         * @description Use up a consumable. The turn goes on.
         * @example {
         *       "type": "consume",
         *       "consumable": "charged_crystal",
         *       "target": null
         *     }
         */
        SingularityConsumeAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "consume";
            consumable: string;
            target?: number | null;
        };
        /**
         * SingularityConsumeActionOutput
         * @description Use up a consumable. The turn goes on.
         */
        SingularityConsumeActionOutput: {
            /** @constant */
            type: "consume";
            consumable: string;
            target: number | null;
        };
        /**
         * SingularityConsumedEvent
         * @example {
         *       "seq": 2,
         *       "index": 6,
         *       "at_ms": 1800000000000,
         *       "type": "consumed",
         *       "consumable": "seeing_glass",
         *       "seat": 3,
         *       "by": "ai"
         *     }
         */
        SingularityConsumedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "consumed";
            consumable: string;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityConvergence
         * @description `rung` counts from a ladder's foot, and paths lead here from the places in `after`.
         *
         *     `resting` is where the last table was lost. An `open` one has its `rules`.
         */
        SingularityConvergence: {
            place: string;
            name: string;
            /** @enum {string} */
            kind: "archmage" | "chaos" | "ladder" | "single";
            rung: number | null;
            after: string[];
            /** @enum {string} */
            state: "claimed" | "open" | "resting" | "unreached";
            played: boolean;
            holder: components["schemas"]["SingularityHolder"] | null;
            rules: components["schemas"]["SingularityRoll"] | null;
        };
        /**
         * SingularityCore
         * @description An archmage's perk. The wizards of its region lean to its `element` and its `tricks`.
         */
        SingularityCore: {
            id: string;
            name: string;
            /** @enum {string} */
            element: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            perk: components["schemas"]["SingularityPerk"];
            tricks: string[];
            text: string;
        };
        /**
         * SingularityDealtEvent
         * @description The wizards sit down, by seat. A `practice` table was given its seed.
         * @example {
         *       "seq": 1,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "dealt",
         *       "wizards": [
         *         "zephyr",
         *         "maren",
         *         "bryony",
         *         "cinder",
         *         "nihil"
         *       ],
         *       "first": 2,
         *       "practice": false,
         *       "seat": null,
         *       "by": "player"
         *     }
         */
        SingularityDealtEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealt";
            wizards: string[];
            first: number;
            practice: boolean;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityDetonatedEvent
         * @description `strength` is from 1, a small charge, to 4, a nuke.
         * @example {
         *       "seq": 51,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "detonated",
         *       "detonation": "overgrowth",
         *       "strength": 2,
         *       "seat": 2,
         *       "by": "player"
         *     }
         */
        SingularityDetonatedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "detonated";
            detonation: string;
            strength: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityDetonation
         * @description `strengths` are for buildups of 2, 3, 4 and 5.
         */
        SingularityDetonation: {
            id: string;
            name: string;
            /** @enum {string} */
            cast: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            /** @enum {string} */
            onto: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            strengths: [
                components["schemas"]["SingularityStrength"],
                components["schemas"]["SingularityStrength"],
                components["schemas"]["SingularityStrength"],
                components["schemas"]["SingularityStrength"]
            ];
        };
        /**
         * SingularityDispersedEvent
         * @description What became of a buildup of `size` cards of `element`, other than a detonation.
         * @example {
         *       "seq": 3,
         *       "index": 6,
         *       "at_ms": 1800000000000,
         *       "type": "dispersed",
         *       "how": "cleared",
         *       "element": "water",
         *       "size": 2,
         *       "seat": 2,
         *       "by": "ai"
         *     }
         */
        SingularityDispersedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dispersed";
            /** @enum {string} */
            how: "cleared" | "defused";
            /** @enum {string} */
            element: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            size: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityDistortedEvent
         * @description Aether changes the seat's cast, on the toss of a coin unless a core `steadied` it.
         * @example {
         *       "seq": 51,
         *       "index": 1,
         *       "at_ms": 1800000000000,
         *       "type": "distorted",
         *       "into": "stronger",
         *       "steadied": false,
         *       "seat": 0,
         *       "by": "player"
         *     }
         */
        SingularityDistortedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "distorted";
            /** @enum {string} */
            into: "stronger" | "weaker";
            steadied: boolean;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityDrawAction
         * @description Draw a card. A turn allows three draws.
         * @example {
         *       "type": "draw"
         *     }
         */
        SingularityDrawAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "draw";
        };
        /**
         * SingularityDrawActionOutput
         * @description Draw a card. A turn allows three draws.
         */
        SingularityDrawActionOutput: {
            /** @constant */
            type: "draw";
        };
        /**
         * SingularityDrewEvent
         * @example {
         *       "seq": 1,
         *       "index": 6,
         *       "at_ms": 1800000000000,
         *       "type": "drew",
         *       "seat": 0,
         *       "by": "player",
         *       "count": 6,
         *       "why": "deal",
         *       "cards": [
         *         "twin_9:water+plant",
         *         "number_3:plant",
         *         "hex_1:plant",
         *         "twin_0:water+plant",
         *         "twin_6:electric+null",
         *         "curse_of_weight:water"
         *       ]
         *     }
         */
        SingularityDrewEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drew";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            count: number;
            /** @enum {string} */
            why: "attack" | "cataclysm" | "curse" | "deal" | "turn" | "wall";
            /** @description Only for the seats that may know. */
            cards?: string[];
        };
        /**
         * SingularityEffect
         * @description One thing that happens. An effect on its caster alone ignores `aim`.
         */
        SingularityEffect: {
            /** @enum {string} */
            do: "ability" | "attune" | "bend" | "bind" | "blink" | "burden" | "cataclysm" | "charge" | "flip" | "give" | "heal" | "hex" | "hide" | "hunt" | "mirror" | "mutate" | "plasma" | "riposte" | "scry" | "shackle" | "shed" | "stun" | "swap" | "take" | "trade" | "turn" | "ward" | "wound";
            amount: number;
            /** @enum {string} */
            aim: "all" | "chosen" | "next";
        };
        /**
         * SingularityElementInfo
         * @description An element with `pierced_by` builds walls, which only those elements get through.
         */
        SingularityElementInfo: {
            /** @enum {string} */
            id: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            name: string;
            text: string;
            pierced_by: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water")[];
        };
        /**
         * SingularityEndTurnAction
         * @description End the turn without a cast: after a draw, or when blocked.
         * @example {
         *       "type": "end_turn"
         *     }
         */
        SingularityEndTurnAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
        };
        /**
         * SingularityEndTurnActionOutput
         * @description End the turn without a cast: after a draw, or when blocked.
         */
        SingularityEndTurnActionOutput: {
            /** @constant */
            type: "end_turn";
        };
        /**
         * SingularityEntry
         * @description A wizard of the roster. `skills` and `spellbook` are that wizard's own unless given.
         * @example {
         *       "wizard": "maren",
         *       "skills": null,
         *       "spellbook": null
         *     }
         */
        SingularityEntry: {
            /** @description By default `"maren"`. */
            wizard?: string;
            skills?: string[] | null;
            spellbook?: components["schemas"]["SingularitySpellbook"] | null;
        };
        /**
         * SingularityEntryOutput
         * @description A wizard of the roster. `skills` and `spellbook` are that wizard's own unless given.
         */
        SingularityEntryOutput: {
            wizard: string;
            skills: string[] | null;
            spellbook: components["schemas"]["SingularitySpellbookOutput"] | null;
        };
        /** SingularityEvent */
        SingularityEvent: components["schemas"]["SingularityDealtEvent"] | components["schemas"]["SingularityRoundBeganEvent"] | components["schemas"]["SingularityDrewEvent"] | components["schemas"]["SingularityCastEvent"] | components["schemas"]["SingularityTurnEndedEvent"] | components["schemas"]["SingularitySkippedEvent"] | components["schemas"]["SingularityDetonatedEvent"] | components["schemas"]["SingularityDispersedEvent"] | components["schemas"]["SingularityBuiltEvent"] | components["schemas"]["SingularityBlockedEvent"] | components["schemas"]["SingularityDistortedEvent"] | components["schemas"]["SingularityTurnedEvent"] | components["schemas"]["SingularityFlippedEvent"] | components["schemas"]["SingularityAttackedEvent"] | components["schemas"]["SingularityAnsweredEvent"] | components["schemas"]["SingularityAcceptedEvent"] | components["schemas"]["SingularitySparedEvent"] | components["schemas"]["SingularityHidEvent"] | components["schemas"]["SingularityGainedEvent"] | components["schemas"]["SingularityMutatedEvent"] | components["schemas"]["SingularityShedEvent"] | components["schemas"]["SingularityScriedEvent"] | components["schemas"]["SingularityHandsOpenedEvent"] | components["schemas"]["SingularityHandReceivedEvent"] | components["schemas"]["SingularityCardReceivedEvent"] | components["schemas"]["SingularityInvokedEvent"] | components["schemas"]["SingularityConsumedEvent"] | components["schemas"]["SingularityTriggeredEvent"] | components["schemas"]["SingularityWarnedEvent"] | components["schemas"]["SingularityReactedEvent"] | components["schemas"]["SingularityFinishedEvent"] | components["schemas"]["SingularityKnockedOutEvent"] | components["schemas"]["OpenedEvent"] | components["schemas"]["TimedOutEvent"] | components["schemas"]["ReturnedEvent"] | components["schemas"]["HandedOverEvent"] | components["schemas"]["ExtendedEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["VoidedEvent"];
        /**
         * SingularityFace
         * @description One side of a card. `points` is the damage that it does to a wizard caught holding it.
         */
        SingularityFace: {
            name: string;
            /** @enum {string} */
            kind: "ability" | "atom" | "bend" | "bind" | "blink" | "cataclysm" | "curse" | "exchange" | "flip" | "hex" | "mirror" | "number" | "prism" | "riposte" | "scry" | "turn" | "ward";
            number: number | null;
            effects: components["schemas"]["SingularityEffect"][];
            hidden: components["schemas"]["SingularityHiddenPower"] | null;
            points: number;
            text: string;
        };
        /**
         * SingularityFinish
         * @description How a round ended. `hands` and `damage` are by seat.
         */
        SingularityFinish: {
            seat: number;
            held_back: boolean;
            atom: boolean;
            hands: string[][];
            damage: number[];
        };
        /**
         * SingularityFinishedEvent
         * @description The seat went out, and every hand is shown.
         * @example {
         *       "seq": 15,
         *       "index": 13,
         *       "at_ms": 1800000000000,
         *       "type": "finished",
         *       "finish": {
         *         "seat": 2,
         *         "held_back": true,
         *         "atom": false,
         *         "hands": [
         *           [
         *             "aimed_hex_2:plant",
         *             "number_3:plant"
         *           ],
         *           [
         *             "number_7:water",
         *             "twin_1:plant+null"
         *           ],
         *           [],
         *           [
         *             "number_5:plant"
         *           ],
         *           [
         *             "number_7:water"
         *           ]
         *         ],
         *         "damage": [
         *           34,
         *           2,
         *           0,
         *           7,
         *           10
         *         ]
         *       },
         *       "seat": 2,
         *       "by": "ai"
         *     }
         */
        SingularityFinishedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "finished";
            finish: components["schemas"]["SingularityFinish"];
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityFlippedEvent
         * @example {
         *       "seq": 5,
         *       "index": 1,
         *       "at_ms": 1800000000000,
         *       "type": "flipped",
         *       "showing": "light",
         *       "seat": 0,
         *       "by": "player"
         *     }
         */
        SingularityFlippedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flipped";
            /** @enum {string} */
            showing: "dark" | "light";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityGainedEvent
         * @description An effect changed one of the seat's numbers. `amount` is below 0 for a loss.
         * @example {
         *       "seq": 1,
         *       "index": 8,
         *       "at_ms": 1800000000000,
         *       "type": "gained",
         *       "what": "meter",
         *       "amount": 2,
         *       "seat": 0,
         *       "by": "player"
         *     }
         */
        SingularityGainedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gained";
            /** @enum {string} */
            what: "life" | "meter" | "shields" | "skips";
            amount: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityHandReceivedEvent
         * @description In a swap, the seat gets the whole hand of `giver`.
         * @example {
         *       "seq": 2,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "hand_received",
         *       "seat": 0,
         *       "by": "player",
         *       "giver": 1,
         *       "cards": [
         *         "number_7:fire"
         *       ]
         *     }
         */
        SingularityHandReceivedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hand_received";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            giver: number;
            /** @description Only for the seats that may know. */
            cards?: string[];
        };
        /**
         * SingularityHandsOpenedEvent
         * @description Every seat sees all `hands` until this seat's next turn.
         * @example {
         *       "seq": 6,
         *       "index": 3,
         *       "at_ms": 1800000000000,
         *       "type": "hands_opened",
         *       "seat": 3,
         *       "by": "player",
         *       "hands": [
         *         [
         *           "number_0:plant",
         *           "twin_0:ground+null",
         *           "twin_0:plant+null"
         *         ],
         *         [
         *           "twin_5:plant+aether",
         *           "twin_9:plant+aether"
         *         ],
         *         [
         *           "mirror:plant",
         *           "twin_0:plant+null"
         *         ],
         *         [
         *           "cataclysm:aether",
         *           "gift:aether"
         *         ]
         *       ]
         *     }
         */
        SingularityHandsOpenedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hands_opened";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            /** @description Only for the seats that may know. */
            hands?: string[][];
        };
        /**
         * SingularityHidEvent
         * @description No attack finds the seat before its next turn.
         * @example {
         *       "seq": 11,
         *       "index": 1,
         *       "at_ms": 1800000000000,
         *       "type": "hid",
         *       "seat": 3,
         *       "by": "player"
         *     }
         */
        SingularityHidEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hid";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityHiddenPower
         * @description Effects that a face has only while the condition holds.
         */
        SingularityHiddenPower: {
            /** @enum {string} */
            condition: "built_up" | "few_cards" | "many_cards" | "wounded";
            effects: components["schemas"]["SingularityEffect"][];
        };
        /**
         * SingularityHolder
         * @description Whose a convergence is, and the element that its land has taken.
         */
        SingularityHolder: {
            wizard: string;
            /** @enum {string} */
            element: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            yours: boolean;
        };
        /**
         * SingularityInvokeAction
         * @description Use the wizard's Power or Super Power. The turn goes on.
         * @example {
         *       "type": "invoke",
         *       "power": "power",
         *       "target": null
         *     }
         */
        SingularityInvokeAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invoke";
            /** @enum {string} */
            power: "power" | "super_power";
            target?: number | null;
        };
        /**
         * SingularityInvokeActionOutput
         * @description Use the wizard's Power or Super Power. The turn goes on.
         */
        SingularityInvokeActionOutput: {
            /** @constant */
            type: "invoke";
            /** @enum {string} */
            power: "power" | "super_power";
            target: number | null;
        };
        /**
         * SingularityInvokedEvent
         * @example {
         *       "seq": 5,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "invoked",
         *       "wizard": "zephyr",
         *       "power": "power",
         *       "seat": 0,
         *       "by": "player"
         *     }
         */
        SingularityInvokedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invoked";
            wizard: string;
            /** @enum {string} */
            power: "power" | "super_power";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityJoin
         * @description `entry` and `options` have the game's own shapes, and default to the usual ones.
         *
         *     With no `entry`, you are dealt the one that you last saved, even while the join was waiting.
         *
         *     `entropy` is up to 32 bytes in hex, mixed into your deal. `ticket` is the counter that you
         *     mean to spend: if it is spent already, the answer is what it bought, unless that was dealt
         *     with other entropy.
         */
        SingularityJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            entry?: components["schemas"]["SingularityEntry"] | null;
            options?: components["schemas"]["SingularityOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
        };
        /**
         * SingularityKeptSeats
         * @description `players` are in the order of their seats, and have `show_up_s` seconds to accept.
         *
         *     `reference` is your own. It comes back in the challenge, the match and their webhooks.
         */
        SingularityKeptSeats: {
            reason?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            /**
             * @example [
             *       "p_06aqe1nvk4c8h3j5t7m9b2df",
             *       "p_06aqe1o0r2g6l8s4u1i3e5kc"
             *     ]
             */
            players: string[];
            options?: components["schemas"]["SingularityOptions"] | null;
            reference?: string | null;
            show_up_s?: number | null;
        };
        /**
         * SingularityKnockedOutEvent
         * @example {
         *       "seq": 15,
         *       "index": 15,
         *       "at_ms": 1800000000000,
         *       "type": "knocked_out",
         *       "why": "no_life",
         *       "seat": 0,
         *       "by": "ai"
         *     }
         */
        SingularityKnockedOutEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "knocked_out";
            /** @enum {string} */
            why: "crushed" | "no_life";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityLand
         * @description A region, at the axial coordinates `q` and `r` on a map of hexagons.
         *
         *     `origin` is how it opened. A `lord` is a rival who then held all but its archmage's seat.
         */
        SingularityLand: {
            number: number;
            name: string;
            q: number;
            r: number;
            /** @enum {string} */
            origin: "border" | "edge" | "home" | "rival";
            /** @enum {string} */
            element: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            archmage: string;
            core: string;
            lord: string | null;
            convergences: components["schemas"]["SingularityConvergence"][];
        };
        /**
         * SingularityLastMove
         * @description The latest action, other than a pick.
         */
        SingularityLastMove: {
            seat: number;
            action: components["schemas"]["SingularityCastActionOutput"] | components["schemas"]["SingularityDrawActionOutput"] | components["schemas"]["SingularityEndTurnActionOutput"] | components["schemas"]["SingularityInvokeActionOutput"] | components["schemas"]["SingularityConsumeActionOutput"] | components["schemas"]["SingularityAnswerActionOutput"] | components["schemas"]["SingularityAcceptActionOutput"];
        };
        /**
         * SingularityLegal
         * @description The viewer's choices, all empty unless the viewer is prompted. `accept` is always open at an
         *     `answer` prompt. `detonations` has what each element would set off, if cast now.
         */
        SingularityLegal: {
            casts: components["schemas"]["SingularityPlayable"][];
            detonations: {
                [key: string]: string;
            };
            draw: boolean;
            end_turn: boolean;
            powers: components["schemas"]["SingularityUsable"][];
            consumables: components["schemas"]["SingularityUsable"][];
            answers: components["schemas"]["SingularityAnswerable"][];
            free_counter: boolean;
            picks: string[];
        };
        /**
         * SingularityLimits
         * @description What an entry may hold. A spellbook has exactly `cards` copies and `shares` shares.
         */
        SingularityLimits: {
            skill_budget: number;
            cards: number;
            copies_of_a_card: number;
            least_numbers: number;
            most_legendaries: number;
            shares: number;
            shares_of_an_element: number;
        };
        /**
         * SingularityMatch
         * @description `seat` is the caller's, or null for a spectator.
         *
         *     `damage` is there only if the log cannot be replayed to its end, and says where it stops. All
         *     else then shows the match up to that place; if that is the first record, there is no `view`.
         *     `unrated` is there from the deal on if the match asks to be rated and a limit forbids it.
         *     `reference` is there, for its players and staff, if a backend seated them with one.
         * @example {
         *       "id": "m_example",
         *       "game": "singularity",
         *       "rules_version": 1,
         *       "status": "playing",
         *       "seq": 4,
         *       "head": "0000000000000000000000000000000000000000000000000000000000000000",
         *       "now_ms": 1800000000000,
         *       "seat": 0,
         *       "options": {
         *         "stakes": "friendly",
         *         "rated": false,
         *         "seats": 5,
         *         "sides": [],
         *         "elements": [
         *           "water",
         *           "null",
         *           "electric",
         *           "plant"
         *         ],
         *         "hand": 5,
         *         "life": 5,
         *         "consumables": 0,
         *         "extra_cards": [
         *           "omen_4",
         *           "volley",
         *           "twin_1"
         *         ],
         *         "extra_rules": [
         *           "dark_start",
         *           "cursed"
         *         ],
         *         "wizards": [],
         *         "archmage": null,
         *         "cores": [],
         *         "influence": null,
         *         "place": null,
         *         "mode": null,
         *         "let_go": null,
         *         "seed": null
         *       },
         *       "card_set": "8e03fd1cbd7137793c027c499a9341afaa41ba194a4fd8e631d34082d0e0141f",
         *       "seats": [
         *         {
         *           "player_id": "p_example",
         *           "name": "Ada",
         *           "tag": "7KD4MX",
         *           "kind": "human",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         },
         *         {
         *           "player_id": null,
         *           "name": "Computer wizard",
         *           "tag": null,
         *           "kind": "ai",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         },
         *         {
         *           "player_id": null,
         *           "name": "Computer wizard",
         *           "tag": null,
         *           "kind": "ai",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         },
         *         {
         *           "player_id": null,
         *           "name": "Computer wizard",
         *           "tag": null,
         *           "kind": "ai",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         },
         *         {
         *           "player_id": null,
         *           "name": "Computer wizard",
         *           "tag": null,
         *           "kind": "ai",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         }
         *       ],
         *       "clocks_ms": {},
         *       "prompts": [
         *         {
         *           "id": 17,
         *           "seat": 0,
         *           "kind": "turn",
         *           "deadline_ms": null
         *         }
         *       ],
         *       "view": {
         *         "elements": [
         *           "water",
         *           "plant",
         *           "electric",
         *           "null"
         *         ],
         *         "round": 1,
         *         "seats": [
         *           {
         *             "wizard": "zephyr",
         *             "side": 0,
         *             "life": 5,
         *             "full_life": 5,
         *             "cards": 6,
         *             "hand_limit": 25,
         *             "known": [],
         *             "warning": false,
         *             "meter": 5,
         *             "shields": 0,
         *             "skips": 0,
         *             "hidden": false,
         *             "free_counters": 0,
         *             "skills": [
         *               "focus",
         *               "thick_skin"
         *             ],
         *             "cores": [],
         *             "consumables": [],
         *             "archmage": false,
         *             "out": false,
         *             "mood": "glancing"
         *           },
         *           {
         *             "wizard": "maren",
         *             "side": 1,
         *             "life": 1,
         *             "full_life": 5,
         *             "cards": 2,
         *             "hand_limit": 30,
         *             "known": [],
         *             "warning": false,
         *             "meter": 0,
         *             "shields": 0,
         *             "skips": 0,
         *             "hidden": false,
         *             "free_counters": 0,
         *             "skills": [
         *               "stoic",
         *               "vigour",
         *               "deep_pockets"
         *             ],
         *             "cores": [],
         *             "consumables": [],
         *             "archmage": false,
         *             "out": false,
         *             "mood": "neutral"
         *           },
         *           {
         *             "wizard": "bryony",
         *             "side": 2,
         *             "life": 5,
         *             "full_life": 5,
         *             "cards": 2,
         *             "hand_limit": 25,
         *             "known": [],
         *             "warning": false,
         *             "meter": 0,
         *             "shields": 0,
         *             "skips": 1,
         *             "hidden": false,
         *             "free_counters": 1,
         *             "skills": [
         *               "vigour",
         *               "parry",
         *               "keen_eye"
         *             ],
         *             "cores": [],
         *             "consumables": [],
         *             "archmage": false,
         *             "out": false,
         *             "mood": "neutral"
         *           },
         *           {
         *             "wizard": "cinder",
         *             "side": 3,
         *             "life": 5,
         *             "full_life": 5,
         *             "cards": 2,
         *             "hand_limit": 25,
         *             "known": [],
         *             "warning": false,
         *             "meter": 0,
         *             "shields": 0,
         *             "skips": 1,
         *             "hidden": false,
         *             "free_counters": 0,
         *             "skills": [
         *               "ruthless",
         *               "vigour",
         *               "alchemist"
         *             ],
         *             "cores": [],
         *             "consumables": [],
         *             "archmage": false,
         *             "out": false,
         *             "mood": "smug"
         *           },
         *           {
         *             "wizard": "nihil",
         *             "side": 4,
         *             "life": 5,
         *             "full_life": 5,
         *             "cards": 5,
         *             "hand_limit": 30,
         *             "known": [],
         *             "warning": false,
         *             "meter": 3,
         *             "shields": 0,
         *             "skips": 0,
         *             "hidden": false,
         *             "free_counters": 0,
         *             "skills": [
         *               "travel_light",
         *               "keen_eye",
         *               "deep_pockets"
         *             ],
         *             "cores": [],
         *             "consumables": [],
         *             "archmage": false,
         *             "out": false,
         *             "mood": "glancing"
         *           }
         *         ],
         *         "singularity": {
         *           "count": 19,
         *           "top": "curse_of_weight:water",
         *           "element": "water",
         *           "buildup": 1,
         *           "strength": 0,
         *           "wall": false,
         *           "distorting": false,
         *           "distorted": null
         *         },
         *         "hand": [
         *           "twin_9:water+plant",
         *           "number_3:plant",
         *           "hex_1:plant",
         *           "twin_4:plant+electric",
         *           "twin_1:water+electric",
         *           "number_5:water"
         *         ],
         *         "showing": "dark",
         *         "direction": 1,
         *         "lure": null,
         *         "hands_open": false,
         *         "to_move": 0,
         *         "drawn": 0,
         *         "invoked": false,
         *         "block": null,
         *         "attack": null,
         *         "choice": null,
         *         "last_move": {
         *           "seat": 4,
         *           "action": {
         *             "type": "cast",
         *             "cards": [
         *               "curse_of_weight:water"
         *             ],
         *             "element": "water",
         *             "target": null,
         *             "skill": null
         *           }
         *         },
         *         "last_finish": null,
         *         "seed": null,
         *         "legal": {
         *           "casts": [
         *             {
         *               "card": "twin_9:water+plant",
         *               "elements": [
         *                 "water",
         *                 "plant"
         *               ],
         *               "targets": [],
         *               "skills": [],
         *               "joins": [],
         *               "awake": false
         *             },
         *             {
         *               "card": "twin_1:water+electric",
         *               "elements": [
         *                 "water",
         *                 "electric"
         *               ],
         *               "targets": [],
         *               "skills": [],
         *               "joins": [],
         *               "awake": false
         *             },
         *             {
         *               "card": "number_5:water",
         *               "elements": [
         *                 "water"
         *               ],
         *               "targets": [],
         *               "skills": [],
         *               "joins": [],
         *               "awake": false
         *             }
         *           ],
         *           "detonations": {},
         *           "draw": true,
         *           "end_turn": false,
         *           "powers": [
         *             {
         *               "id": "power",
         *               "targets": []
         *             }
         *           ],
         *           "consumables": [],
         *           "answers": [],
         *           "free_counter": false,
         *           "picks": []
         *         }
         *       },
         *       "result": null
         *     }
         */
        SingularityMatch: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            seq: number;
            head: string;
            now_ms: number;
            seat: number | null;
            options: components["schemas"]["SingularityOptionsOutput"];
            card_set: string;
            seats: components["schemas"]["Seat"][];
            clocks_ms: {
                [key: string]: number;
            };
            prompts: components["schemas"]["Prompt"][];
            view: components["schemas"]["SingularityView"] | null;
            result: components["schemas"]["Result"] | null;
            damage?: string;
            /** @enum {string} */
            unrated?: "daily_limit" | "gain_limit" | "options";
            reference?: string;
        };
        /**
         * SingularityMatchSettled
         * @description A match passed its audit, and its cards and ratings have moved. `receipt` is signed.
         */
        SingularityMatchSettled: {
            match_id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            players: (string | null)[];
            reference: string | null;
            kinds: ("ai" | "human" | "keeper")[];
            options: components["schemas"]["SingularityOptionsOutput"];
            result: components["schemas"]["SignedResult"];
            ratings: components["schemas"]["RatingChange"][];
            rewards: components["schemas"]["Payout"][];
            receipt: string;
        };
        /**
         * SingularityMatchSummary
         * @description `settled_ms`, `result` and each seat's `auto_played` are null until it is settled.
         */
        SingularityMatchSummary: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            /** @enum {string} */
            origin: "challenge" | "house" | "queue";
            options: components["schemas"]["SingularityOptionsOutput"];
            opened_ms: number;
            settled_ms: number | null;
            seat: number | null;
            seats: components["schemas"]["SeatSummary"][];
            result: components["schemas"]["Result"] | null;
        };
        /**
         * SingularityMutatedEvent
         * @description `count` of the seat's cards became others. `cards` is the whole new hand.
         * @example {
         *       "seq": 13,
         *       "index": 4,
         *       "at_ms": 1800000000000,
         *       "type": "mutated",
         *       "seat": 1,
         *       "by": "player",
         *       "count": 2,
         *       "cards": [
         *         "bastion:aether",
         *         "number_1:psychic",
         *         "twin_1:fire+metal",
         *         "number_0:aether",
         *         "twin_1:fire+null"
         *       ]
         *     }
         */
        SingularityMutatedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mutated";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            count: number;
            /** @description Only for the seats that may know. */
            cards?: string[];
        };
        /**
         * SingularityNewChallenge
         * @description A join, and optionally the ids of those who alone may accept: `to` one, or `invite` some.
         */
        SingularityNewChallenge: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            entry?: components["schemas"]["SingularityEntry"] | null;
            options?: components["schemas"]["SingularityOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
            to?: string | null;
            invite?: string[];
        };
        /**
         * SingularityOffers
         * @description Places to join with. `carry_on` has the next tables of the ladder that you are climbing, and
         *     `ladders` the foot of each that you have not begun.
         */
        SingularityOffers: {
            carry_on: string[];
            ladders: string[];
            single: string;
            chaos: string;
        };
        /**
         * SingularityOptions
         * @description `sides`, `wizards` and `cores` are by seat, or else empty.
         *
         *     - `sides`: two or three teams, numbered from 0. Empty is a free for all.
         *     - `elements`: the four, six or nine in play.
         *     - `hand`, `life`, `consumables`: what each wizard starts with, before handicaps and skills.
         *     - `extra_cards`: ids of cards that are added to the deck.
         *     - `wizards`: who sits in each computer seat; null has one drawn. A person's entry overrides it.
         *     - `archmage`: the seat that brings extra consumables.
         *     - `cores`: those that each seat holds. A rated table has neither these nor an archmage.
         *     - `influence`: a core to whose element and tricks the computer wizards' spellbooks lean.
         *     - `place`: a convergence in your realm, which then sets all the options above.
         *     - `mode`, `let_go`: at a `place`, the sides that you ask for, and which of six cores to give up.
         *     - `seed`: deals a known table again, as unrated practice for one person.
         * @example {
         *       "stakes": "friendly",
         *       "rated": false,
         *       "seats": 2,
         *       "sides": [],
         *       "elements": [
         *         "water",
         *         "fire",
         *         "plant",
         *         "electric",
         *         "ground",
         *         "psychic",
         *         "metal",
         *         "aether",
         *         "null"
         *       ],
         *       "hand": 7,
         *       "life": 150,
         *       "consumables": 1,
         *       "extra_cards": [],
         *       "extra_rules": [],
         *       "wizards": [],
         *       "archmage": null,
         *       "cores": [],
         *       "influence": null,
         *       "place": null,
         *       "mode": null,
         *       "let_go": null,
         *       "seed": null
         *     }
         */
        SingularityOptions: {
            /**
             * @description By default `"friendly"`.
             * @enum {string}
             */
            stakes?: "friendly";
            /** @description By default `false`. */
            rated?: boolean;
            /** @description By default `2`. */
            seats?: number;
            sides?: number[];
            elements?: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water")[];
            /** @description By default `7`. */
            hand?: number;
            /** @description By default `150`. */
            life?: number;
            /** @description By default `1`. */
            consumables?: number;
            extra_cards?: string[];
            extra_rules?: ("charged" | "cursed" | "dark_start" | "no_chains" | "open_hands" | "volatile")[];
            wizards?: (string | null)[];
            archmage?: number | null;
            cores?: string[][];
            influence?: string | null;
            place?: string | null;
            mode?: ("free_for_all" | "teams") | null;
            let_go?: string | null;
            seed?: string | null;
        };
        /**
         * SingularityOptionsOutput
         * @description `sides`, `wizards` and `cores` are by seat, or else empty.
         *
         *     - `sides`: two or three teams, numbered from 0. Empty is a free for all.
         *     - `elements`: the four, six or nine in play.
         *     - `hand`, `life`, `consumables`: what each wizard starts with, before handicaps and skills.
         *     - `extra_cards`: ids of cards that are added to the deck.
         *     - `wizards`: who sits in each computer seat; null has one drawn. A person's entry overrides it.
         *     - `archmage`: the seat that brings extra consumables.
         *     - `cores`: those that each seat holds. A rated table has neither these nor an archmage.
         *     - `influence`: a core to whose element and tricks the computer wizards' spellbooks lean.
         *     - `place`: a convergence in your realm, which then sets all the options above.
         *     - `mode`, `let_go`: at a `place`, the sides that you ask for, and which of six cores to give up.
         *     - `seed`: deals a known table again, as unrated practice for one person.
         */
        SingularityOptionsOutput: {
            /** @enum {string} */
            stakes: "friendly";
            rated: boolean;
            seats: number;
            sides: number[];
            elements: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water")[];
            hand: number;
            life: number;
            consumables: number;
            extra_cards: string[];
            extra_rules: ("charged" | "cursed" | "dark_start" | "no_chains" | "open_hands" | "volatile")[];
            wizards: (string | null)[];
            archmage: number | null;
            cores: string[][];
            influence: string | null;
            place: string | null;
            mode: ("free_for_all" | "teams") | null;
            let_go: string | null;
            seed: string | null;
        };
        /**
         * SingularityPerk
         * @description A passive edge. One with an `element` works when its holder casts that element.
         */
        SingularityPerk: {
            /** @enum {string} */
            kind: "block" | "consumables" | "damage" | "draw_less" | "free_counter" | "hand_limit" | "hex_more" | "life" | "mend" | "meter" | "overload" | "peek" | "shield" | "short_hand" | "shrug_bind" | "shrug_hex" | "soak" | "steady" | "stoke";
            amount: number;
            element: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water") | null;
        };
        /**
         * SingularityPickAction
         * @description Choose the card to give, trade or take.
         * @example {
         *       "type": "pick",
         *       "card": "cataclysm:aether"
         *     }
         */
        SingularityPickAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pick";
            card: string;
        };
        /**
         * SingularityPlayable
         * @description A card that may lead a cast.
         *
         *     Choose one of its `elements`, and one each of its `targets` and `skills` if it has any. Any of
         *     `joins` may follow it as a set. It is `awake` if its hidden power would work.
         */
        SingularityPlayable: {
            card: string;
            elements: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water")[];
            targets: number[];
            skills: string[];
            joins: string[];
            awake: boolean;
        };
        /**
         * SingularityPower
         * @description `cost` is taken from the wizard's meter.
         */
        SingularityPower: {
            name: string;
            cost: number;
            effects: components["schemas"]["SingularityEffect"][];
            text: string;
        };
        /**
         * SingularityPractice
         * @description What a join names to be dealt the same table again. It counts for nothing.
         */
        SingularityPractice: {
            options: {
                [key: string]: unknown;
            };
            entry: {
                [key: string]: unknown;
            };
        };
        /**
         * SingularityProgress
         * @description Your realm. While `must_let_go`, a join's `let_go` has to name one of the six `cores`.
         *
         *     `regions_in_legend` have left the map to make room.
         */
        SingularityProgress: {
            offers: components["schemas"]["SingularityOffers"];
            cores: string[];
            must_let_go: boolean;
            tables_won: number;
            tables_lost: number;
            archmages_beaten: number;
            regions_in_legend: number;
            regions: components["schemas"]["SingularityLand"][];
        };
        /**
         * SingularityReactedEvent
         * @description A face for a front-end to draw. Only a computer wizard's tells of a card that it drew.
         * @example {
         *       "seq": 1,
         *       "index": 30,
         *       "at_ms": 1800000000000,
         *       "type": "reacted",
         *       "mood": "angry",
         *       "seat": 4,
         *       "by": "ai"
         *     }
         */
        SingularityReactedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reacted";
            /** @enum {string} */
            mood: "angry" | "delighted" | "disgusted" | "excited" | "glancing" | "knocked_out" | "neutral" | "smug";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityRoll
         * @description A table's rules. `mode` is the one rolled, which a join may ask to change.
         *
         *     A free for all has `seats` wizards, and teams are as in `sides`. You sit first, and `rivals`
         *     fill the seats after you for as far as they go.
         */
        SingularityRoll: {
            /** @enum {string} */
            mode: "free_for_all" | "teams";
            seats: number;
            sides: number[];
            rivals: string[];
            elements: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water")[];
            hand: number;
            life: number;
            consumables: number;
            extra_cards: string[];
            extra_rules: ("charged" | "cursed" | "dark_start" | "no_chains" | "open_hands" | "volatile")[];
        };
        /**
         * SingularityRoundBeganEvent
         * @description Rounds count from 1. The seat leads, onto `top`.
         * @example {
         *       "seq": 1,
         *       "index": 5,
         *       "at_ms": 1800000000000,
         *       "type": "round_began",
         *       "round": 1,
         *       "top": "twin_1:electric+null",
         *       "seat": 2,
         *       "by": "player"
         *     }
         */
        SingularityRoundBeganEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_began";
            round: number;
            top: string;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityRuleInfo
         * @description An extra rule that a table may be played under.
         */
        SingularityRuleInfo: {
            /** @enum {string} */
            id: "charged" | "cursed" | "dark_start" | "no_chains" | "open_hands" | "volatile";
            name: string;
            text: string;
        };
        /**
         * SingularityScriedEvent
         * @description The seat sees `cards` in the hand of `target`.
         * @example {
         *       "seq": 1,
         *       "index": 15,
         *       "at_ms": 1800000000000,
         *       "type": "scried",
         *       "seat": 2,
         *       "by": "player",
         *       "target": 3,
         *       "cards": [
         *         "bind:electric"
         *       ]
         *     }
         */
        SingularityScriedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scried";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            target: number;
            /** @description Only for the seats that may know. */
            cards?: string[];
        };
        /**
         * SingularitySeatView
         * @description A wizard at the table.
         *
         *     It holds `cards` cards and is crushed at `hand_limit`. `known` are those that the viewer has
         *     seen there, and `warning` marks a wizard on one card. `skips` are turns still to be missed.
         *     In a free for all each seat is its own `side`.
         */
        SingularitySeatView: {
            wizard: string;
            side: number;
            life: number;
            full_life: number;
            cards: number;
            hand_limit: number;
            known: string[];
            warning: boolean;
            meter: number;
            shields: number;
            skips: number;
            hidden: boolean;
            free_counters: number;
            skills: string[];
            cores: string[];
            consumables: string[];
            archmage: boolean;
            out: boolean;
            /** @enum {string} */
            mood: "angry" | "delighted" | "disgusted" | "excited" | "glancing" | "knocked_out" | "neutral" | "smug";
        };
        /**
         * SingularitySeatedJoin
         * @description A join that may name its `seat`, and so its team. Otherwise it takes the first free one.
         */
        SingularitySeatedJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "singularity";
            entry?: components["schemas"]["SingularityEntry"] | null;
            options?: components["schemas"]["SingularityOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
        };
        /**
         * SingularityShedEvent
         * @description `count` cards go into the singularity face down, without being cast.
         * @example {
         *       "seq": 2,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "shed",
         *       "seat": 0,
         *       "by": "player",
         *       "count": 1,
         *       "cards": [
         *         "hex_2:water"
         *       ]
         *     }
         */
        SingularityShedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "shed";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            count: number;
            /** @description Only for the seats that may know. */
            cards?: string[];
        };
        /**
         * SingularitySkill
         * @description A perk, and the `ability` that an ability card fires if the `condition` holds.
         */
        SingularitySkill: {
            id: string;
            name: string;
            cost: number;
            perk: components["schemas"]["SingularityPerk"];
            ability: components["schemas"]["SingularityEffect"][];
            condition: ("built_up" | "few_cards" | "many_cards" | "wounded") | null;
            text: string;
        };
        /**
         * SingularitySkippedEvent
         * @description The seat misses a turn: it is bound, or play is skipping toward somebody else.
         * @example {
         *       "seq": 1,
         *       "index": 33,
         *       "at_ms": 1800000000000,
         *       "type": "skipped",
         *       "why": "bound",
         *       "seat": 4,
         *       "by": "ai"
         *     }
         */
        SingularitySkippedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "skipped";
            /** @enum {string} */
            why: "bound" | "lure";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularitySparedEvent
         * @description An attack does not touch the seat.
         * @example {
         *       "seq": 16,
         *       "index": 1,
         *       "at_ms": 1800000000000,
         *       "type": "spared",
         *       "why": "shield",
         *       "seat": 2,
         *       "by": "player"
         *     }
         */
        SingularitySparedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spared";
            /** @enum {string} */
            why: "gone_out" | "hidden" | "shield";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularitySpell
         * @description A card before the deck gives it `elements` different elements. A wild gets none.
         */
        SingularitySpell: {
            id: string;
            name: string;
            /** @enum {string} */
            rarity: "common" | "legendary" | "rare" | "uncommon";
            light: components["schemas"]["SingularityFace"];
            dark: components["schemas"]["SingularityFace"];
            elements: number;
        };
        /**
         * SingularitySpellbook
         * @description A recipe for the deck: copies by card id, and shares by element.
         */
        SingularitySpellbook: {
            cards: {
                [key: string]: number;
            };
            elements: {
                [key: string]: number;
            };
        };
        /**
         * SingularitySpellbookOutput
         * @description A recipe for the deck: copies by card id, and shares by element.
         */
        SingularitySpellbookOutput: {
            cards: {
                [key: string]: number;
            };
            elements: {
                [key: string]: number;
            };
        };
        /**
         * SingularityStrength
         * @description What a detonation does at one strength.
         */
        SingularityStrength: {
            name: string;
            effects: components["schemas"]["SingularityEffect"][];
            text: string;
        };
        /**
         * SingularityTriggeredEvent
         * @description A skill or a core takes effect, a skill's ability is fired, or a card's hidden power.
         * @example {
         *       "seq": 1,
         *       "index": 1,
         *       "at_ms": 1800000000000,
         *       "type": "triggered",
         *       "what": "skill",
         *       "id": "vigour",
         *       "seat": 1,
         *       "by": "player"
         *     }
         */
        SingularityTriggeredEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "triggered";
            /** @enum {string} */
            what: "ability" | "core" | "hidden_power" | "skill";
            id: string;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityTurnEndedEvent
         * @description The seat cast nothing.
         * @example {
         *       "seq": 9,
         *       "index": 4,
         *       "at_ms": 1800000000000,
         *       "type": "turn_ended",
         *       "blocked": false,
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        SingularityTurnEndedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_ended";
            blocked: boolean;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityTurnedEvent
         * @description Play now goes up the seats (1) or down (-1), and skips toward `lure` if there is one.
         * @example {
         *       "seq": 12,
         *       "index": 4,
         *       "at_ms": 1800000000000,
         *       "type": "turned",
         *       "direction": 1,
         *       "lure": 2,
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        SingularityTurnedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turned";
            direction: number;
            lure?: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityUsable
         * @description A consumable by its id, or `power` or `super_power`.
         */
        SingularityUsable: {
            id: string;
            targets: number[];
        };
        /**
         * SingularityView
         * @description A card is its id in the catalogue and then its elements: `twin_3:water+plant`, or `prism`.
         *
         *     `hand` is the viewer's, and null for a spectator. `showing` is the face in play. `direction` is
         *     1 up the seats or -1 down. `to_move` has the turn, has `drawn` cards in it, may have `invoked`
         *     a power, and may be behind a `block`. `attack` is the one to be answered, and `choice` the card
         *     to be picked. `seed` is null until the table ends. Before the deal `round` is 0, with no seats
         *     and no singularity.
         * @example {
         *       "elements": [
         *         "water",
         *         "plant",
         *         "electric",
         *         "null"
         *       ],
         *       "round": 1,
         *       "seats": [
         *         {
         *           "wizard": "zephyr",
         *           "side": 0,
         *           "life": 5,
         *           "full_life": 5,
         *           "cards": 6,
         *           "hand_limit": 25,
         *           "known": [],
         *           "warning": false,
         *           "meter": 5,
         *           "shields": 0,
         *           "skips": 0,
         *           "hidden": false,
         *           "free_counters": 0,
         *           "skills": [
         *             "focus",
         *             "thick_skin"
         *           ],
         *           "cores": [],
         *           "consumables": [],
         *           "archmage": false,
         *           "out": false,
         *           "mood": "glancing"
         *         },
         *         {
         *           "wizard": "maren",
         *           "side": 1,
         *           "life": 1,
         *           "full_life": 5,
         *           "cards": 2,
         *           "hand_limit": 30,
         *           "known": [],
         *           "warning": false,
         *           "meter": 0,
         *           "shields": 0,
         *           "skips": 0,
         *           "hidden": false,
         *           "free_counters": 0,
         *           "skills": [
         *             "stoic",
         *             "vigour",
         *             "deep_pockets"
         *           ],
         *           "cores": [],
         *           "consumables": [],
         *           "archmage": false,
         *           "out": false,
         *           "mood": "neutral"
         *         },
         *         {
         *           "wizard": "bryony",
         *           "side": 2,
         *           "life": 5,
         *           "full_life": 5,
         *           "cards": 2,
         *           "hand_limit": 25,
         *           "known": [],
         *           "warning": false,
         *           "meter": 0,
         *           "shields": 0,
         *           "skips": 1,
         *           "hidden": false,
         *           "free_counters": 1,
         *           "skills": [
         *             "vigour",
         *             "parry",
         *             "keen_eye"
         *           ],
         *           "cores": [],
         *           "consumables": [],
         *           "archmage": false,
         *           "out": false,
         *           "mood": "neutral"
         *         },
         *         {
         *           "wizard": "cinder",
         *           "side": 3,
         *           "life": 5,
         *           "full_life": 5,
         *           "cards": 2,
         *           "hand_limit": 25,
         *           "known": [],
         *           "warning": false,
         *           "meter": 0,
         *           "shields": 0,
         *           "skips": 1,
         *           "hidden": false,
         *           "free_counters": 0,
         *           "skills": [
         *             "ruthless",
         *             "vigour",
         *             "alchemist"
         *           ],
         *           "cores": [],
         *           "consumables": [],
         *           "archmage": false,
         *           "out": false,
         *           "mood": "smug"
         *         },
         *         {
         *           "wizard": "nihil",
         *           "side": 4,
         *           "life": 5,
         *           "full_life": 5,
         *           "cards": 5,
         *           "hand_limit": 30,
         *           "known": [],
         *           "warning": false,
         *           "meter": 3,
         *           "shields": 0,
         *           "skips": 0,
         *           "hidden": false,
         *           "free_counters": 0,
         *           "skills": [
         *             "travel_light",
         *             "keen_eye",
         *             "deep_pockets"
         *           ],
         *           "cores": [],
         *           "consumables": [],
         *           "archmage": false,
         *           "out": false,
         *           "mood": "glancing"
         *         }
         *       ],
         *       "singularity": {
         *         "count": 19,
         *         "top": "curse_of_weight:water",
         *         "element": "water",
         *         "buildup": 1,
         *         "strength": 0,
         *         "wall": false,
         *         "distorting": false,
         *         "distorted": null
         *       },
         *       "hand": [
         *         "twin_9:water+plant",
         *         "number_3:plant",
         *         "hex_1:plant",
         *         "twin_4:plant+electric",
         *         "twin_1:water+electric",
         *         "number_5:water"
         *       ],
         *       "showing": "dark",
         *       "direction": 1,
         *       "lure": null,
         *       "hands_open": false,
         *       "to_move": 0,
         *       "drawn": 0,
         *       "invoked": false,
         *       "block": null,
         *       "attack": null,
         *       "choice": null,
         *       "last_move": {
         *         "seat": 4,
         *         "action": {
         *           "type": "cast",
         *           "cards": [
         *             "curse_of_weight:water"
         *           ],
         *           "element": "water",
         *           "target": null,
         *           "skill": null
         *         }
         *       },
         *       "last_finish": null,
         *       "seed": null,
         *       "legal": {
         *         "casts": [
         *           {
         *             "card": "twin_9:water+plant",
         *             "elements": [
         *               "water",
         *               "plant"
         *             ],
         *             "targets": [],
         *             "skills": [],
         *             "joins": [],
         *             "awake": false
         *           },
         *           {
         *             "card": "twin_1:water+electric",
         *             "elements": [
         *               "water",
         *               "electric"
         *             ],
         *             "targets": [],
         *             "skills": [],
         *             "joins": [],
         *             "awake": false
         *           },
         *           {
         *             "card": "number_5:water",
         *             "elements": [
         *               "water"
         *             ],
         *             "targets": [],
         *             "skills": [],
         *             "joins": [],
         *             "awake": false
         *           }
         *         ],
         *         "detonations": {},
         *         "draw": true,
         *         "end_turn": false,
         *         "powers": [
         *           {
         *             "id": "power",
         *             "targets": []
         *           }
         *         ],
         *         "consumables": [],
         *         "answers": [],
         *         "free_counter": false,
         *         "picks": []
         *       }
         *     }
         */
        SingularityView: {
            elements: ("aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water")[];
            round: number;
            seats: components["schemas"]["SingularitySeatView"][];
            singularity: components["schemas"]["SingularityCentre"] | null;
            hand: string[] | null;
            /** @enum {string} */
            showing: "dark" | "light";
            direction: number;
            lure: number | null;
            hands_open: boolean;
            to_move: number | null;
            drawn: number;
            invoked: boolean;
            block: components["schemas"]["SingularityBlock"] | null;
            attack: components["schemas"]["SingularityAttack"] | null;
            choice: components["schemas"]["SingularityChoice"] | null;
            last_move: components["schemas"]["SingularityLastMove"] | null;
            last_finish: components["schemas"]["SingularityFinish"] | null;
            seed: string | null;
            legal: components["schemas"]["SingularityLegal"];
        };
        /**
         * SingularityWarnedEvent
         * @description The seat is down to one card.
         * @example {
         *       "seq": 5,
         *       "index": 4,
         *       "at_ms": 1800000000000,
         *       "type": "warned",
         *       "seat": 1,
         *       "by": "ai"
         *     }
         */
        SingularityWarnedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "warned";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * SingularityWizard
         * @description `composure` is how many times in 100 a computer wizard hides what it thinks of a card.
         */
        SingularityWizard: {
            id: string;
            name: string;
            /** @enum {string} */
            element: "aether" | "electric" | "fire" | "ground" | "metal" | "null" | "plant" | "psychic" | "water";
            /** @enum {string} */
            temperament: "gambler" | "hoarder" | "hothead" | "trickster" | "warden";
            composure: number;
            power: components["schemas"]["SingularityPower"];
            super_power: components["schemas"]["SingularityPower"];
            skills: string[];
            spellbook: components["schemas"]["SingularitySpellbookOutput"];
        };
        /** Sitter */
        Sitter: {
            seat: number;
            player_id: string;
            name: string;
            tag: string;
        };
        /**
         * StaffCredentials
         * @description `token` is shown only here.
         */
        StaffCredentials: {
            id: string;
            name: string;
            /** @enum {string} */
            role: "auditor" | "backend" | "operator" | "support";
            token: string;
        };
        /** StaffKey */
        StaffKey: {
            id: string;
            name: string;
            /** @enum {string} */
            role: "auditor" | "backend" | "operator" | "support";
            created_ms: number;
        };
        /** StaffKeys */
        StaffKeys: {
            staff_keys: components["schemas"]["StaffKey"][];
            next_cursor: string | null;
        };
        /**
         * StaffMember
         * @description The id of a token from the settings is the setting's name.
         */
        StaffMember: {
            id: string;
            name: string;
            /** @enum {string} */
            role: "auditor" | "backend" | "operator" | "support";
        };
        /**
         * Standing
         * @description `queue` and `challenge` are what you are waiting at, if anything.
         */
        Standing: {
            ticket: components["schemas"]["Ticket"];
            resume: components["schemas"]["Resume"] | null;
            queue: components["schemas"]["QueuePlace"] | null;
            challenge: components["schemas"]["Challenge"] | null;
            last_match_id: string | null;
            rating: number;
            saved_entry: components["schemas"]["EntryOutput"] | null;
        };
        /**
         * Stats
         * @description `opponents` has `human`, `ai` and `keeper`, each with results and the game's own tallies.
         *
         *     `labels` has what this game calls the last two.
         */
        Stats: {
            player_id: string;
            name: string;
            tag: string;
            game: string;
            rating: number;
            opponents: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            labels: {
                [key: string]: string;
            };
            calls: components["schemas"]["Calls"];
        };
        /**
         * Stock
         * @description `unaccounted` copies are missing, or are not where the ledger's steps lead.
         */
        Stock: {
            with_players: number;
            with_house: number;
            unaccounted: number;
        };
        /**
         * Suspension
         * @description The player is shown both. With no `until_ms`, it lasts until an operator ends it.
         */
        Suspension: {
            reason?: string | null;
            until_ms?: number | null;
        };
        /**
         * SuspensionOutput
         * @description The player is shown both. With no `until_ms`, it lasts until an operator ends it.
         */
        SuspensionOutput: {
            reason: string | null;
            until_ms: number | null;
        };
        /**
         * Ticket
         * @description A player's next deal: its number, and the SHA-256 of the secret seed behind it.
         */
        Ticket: {
            counter: number;
            commitment: string;
        };
        /**
         * TimedOutEvent
         * @description The seat let a clock run out.
         * @example {
         *       "seq": 16,
         *       "index": 0,
         *       "at_ms": 1800000020000,
         *       "type": "timed_out",
         *       "prompt": 17,
         *       "seat": 0,
         *       "by": "clock"
         *     }
         */
        TimedOutEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "timed_out";
            prompt: number;
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /** Trade */
        Trade: {
            currency: string;
            amount: number;
        };
        /** TrailEntries */
        TrailEntries: {
            entries: components["schemas"]["TrailEntry"][];
            next_cursor: string | null;
        };
        /**
         * TrailEntry
         * @description One action of staff. `action` is its route's operation id, and `details` is what was sent.
         *
         *     `reason` and `details` are null if one of `players` has been erased since, or if your role may
         *     not read them. An action that is not `finished` is still running, or failed part of the way.
         */
        TrailEntry: {
            number: number;
            at_ms: number;
            by: components["schemas"]["StaffMember"];
            action: string;
            players: string[];
            finished: boolean;
            reason: string | null;
            details: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * Transfer
         * @description A copy that moves from one seat to another at settlement.
         */
        Transfer: {
            copy: string;
            card: string;
            from: number;
            to: number;
            flip: number;
        };
        /** TrioCard */
        TrioCard: {
            id: string;
            name: string;
            /** @enum {string} */
            spirit: "archer" | "beast" | "guardian" | "mage" | "swordsman" | "trickster";
            /** @enum {string} */
            rarity: "common" | "epic" | "legendary" | "rare";
            power: number;
            guard: number;
            speed: number;
        };
        /**
         * TrioCardSet
         * @example {
         *       "cards": [
         *         {
         *           "guard": 115,
         *           "id": "broomstick-cadet",
         *           "name": "Broomstick Cadet",
         *           "power": 130,
         *           "rarity": "common",
         *           "speed": 160,
         *           "spirit": "swordsman"
         *         },
         *         {
         *           "guard": 135,
         *           "id": "tin-squire",
         *           "name": "Tin Squire",
         *           "power": 195,
         *           "rarity": "common",
         *           "speed": 110,
         *           "spirit": "swordsman"
         *         }
         *       ],
         *       "game": "trio",
         *       "legend_team": [
         *         "the-walking-wall",
         *         "the-laughing-fox",
         *         "arrow-of-noon"
         *       ],
         *       "starter_deck": [
         *         "tin-squire",
         *         "teapot-witch",
         *         "barn-lynx"
         *       ],
         *       "starter_extras": [],
         *       "set": "48db0940e3a2a93b2313255bc58fcdc5408ec2fb141f74affb17a9aa89ec003c"
         *     }
         */
        TrioCardSet: {
            set: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "trio";
            cards: components["schemas"]["TrioCard"][];
            starter_deck: string[];
            starter_extras: string[];
            legend_team: string[];
        };
        /**
         * TrioChallenge
         * @description `from` and `invited` are player ids. With nobody invited, whoever has the id may accept.
         *
         *     `to` is the one who is invited, if there is just one. While it is open, `seated` has those who
         *     have taken one of the `seats`. `version` is another number whenever `seated` or
         *     `declined` is different. `unrated` is why it would not be rated if it were dealt now, to you and
         *     to those who are known to play.
         *
         *     If staff made it, `from` is `organiser`, a seat is kept for each of `invited` in that order, and
         *     `reference` is theirs.
         */
        TrioChallenge: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "trio";
            options: components["schemas"]["TrioOptionsOutput"];
            from: string;
            from_name: string;
            from_tag: string | null;
            to: string | null;
            invited: string[];
            declined: string[];
            seats: number;
            seated: components["schemas"]["Sitter"][];
            rematch_of: string | null;
            /** @enum {string} */
            status: "accepted" | "cancelled" | "declined" | "expired" | "open";
            expires_ms: number;
            match_id: string | null;
            version: number;
            unrated: ("daily_limit" | "gain_limit" | "options") | null;
            reference: string | null;
        };
        /**
         * TrioDetails
         * @description One card's side of a round. Divide the `_x1500` figures by 1,500 only to display them.
         */
        TrioDetails: {
            card: string;
            /** @enum {string} */
            spirit: "archer" | "beast" | "guardian" | "mage" | "swordsman" | "trickster";
            stat_value: number;
            speed: number;
            all_round_x1500: number;
            strength_x1500: number;
            edge_percent: number;
            edge_x1500: number;
            luck_percent: number;
            luck_x1500: number;
            score_x1500: number;
        };
        /**
         * TrioEntry
         * @description Up to three different cards in fighting order; null leaves a slot empty.
         *
         *     The service sets `fillers`, from the player's collection, to take the empty slots in order.
         * @example {
         *       "team": [],
         *       "fillers": []
         *     }
         */
        TrioEntry: {
            team?: (string | null)[];
            fillers?: string[];
        };
        /**
         * TrioEntryOutput
         * @description Up to three different cards in fighting order; null leaves a slot empty.
         *
         *     The service sets `fillers`, from the player's collection, to take the empty slots in order.
         */
        TrioEntryOutput: {
            team: (string | null)[];
            fillers: string[];
        };
        /** TrioEvent */
        TrioEvent: components["schemas"]["TrioFieldedEvent"] | components["schemas"]["TrioFoughtEvent"] | components["schemas"]["OpenedEvent"] | components["schemas"]["TimedOutEvent"] | components["schemas"]["ReturnedEvent"] | components["schemas"]["HandedOverEvent"] | components["schemas"]["ExtendedEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["VoidedEvent"];
        /**
         * TrioFieldedEvent
         * @description `filled` are the slots, from 0, that the player left empty.
         * @example {
         *       "seq": 1,
         *       "index": 0,
         *       "at_ms": 1800000000000,
         *       "type": "fielded",
         *       "seat": 0,
         *       "by": "player",
         *       "team": [
         *         "dawns-first-blade",
         *         "moonbow-princess",
         *         "iron-shepherd"
         *       ],
         *       "filled": [
         *         0,
         *         1,
         *         2
         *       ]
         *     }
         */
        TrioFieldedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fielded";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            team: string[];
            filled: number[];
        };
        /**
         * TrioFoughtEvent
         * @description A round, from 1. Pairs are by seat; `hp` is out of 100 and decides nothing.
         * @example {
         *       "seq": 1,
         *       "index": 2,
         *       "at_ms": 1800000000000,
         *       "type": "fought",
         *       "seat": null,
         *       "by": "player",
         *       "round": 1,
         *       "stat": "guard",
         *       "details": [
         *         {
         *           "card": "dawns-first-blade",
         *           "spirit": "swordsman",
         *           "stat_value": 225,
         *           "speed": 290,
         *           "all_round_x1500": 387500,
         *           "strength_x1500": 357500,
         *           "edge_percent": 0,
         *           "edge_x1500": 0,
         *           "luck_percent": 4,
         *           "luck_x1500": 14300,
         *           "score_x1500": 371800
         *         },
         *         {
         *           "card": "the-walking-wall",
         *           "spirit": "guardian",
         *           "stat_value": 195,
         *           "speed": 190,
         *           "all_round_x1500": 330000,
         *           "strength_x1500": 307500,
         *           "edge_percent": 0,
         *           "edge_x1500": 0,
         *           "luck_percent": 15,
         *           "luck_x1500": 46125,
         *           "score_x1500": 353625
         *         }
         *       ],
         *       "winner": 0,
         *       "decided_by": "score",
         *       "hp": [
         *         100,
         *         50
         *       ]
         *     }
         */
        TrioFoughtEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fought";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
            round: number;
            /** @enum {string} */
            stat: "guard" | "power" | "speed";
            details: [
                components["schemas"]["TrioDetails"],
                components["schemas"]["TrioDetails"]
            ];
            winner: number | null;
            /** @enum {string} */
            decided_by: "score" | "speed" | "split";
            hp: [
                number,
                number
            ];
        };
        /**
         * TrioJoin
         * @description `entry` and `options` have the game's own shapes, and default to the usual ones.
         *
         *     With no `entry`, you are dealt the one that you last saved, even while the join was waiting.
         *
         *     `entropy` is up to 32 bytes in hex, mixed into your deal. `ticket` is the counter that you
         *     mean to spend: if it is spent already, the answer is what it bought, unless that was dealt
         *     with other entropy.
         */
        TrioJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "trio";
            entry?: components["schemas"]["TrioEntry"] | null;
            options?: components["schemas"]["TrioOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
        };
        /**
         * TrioKeptSeats
         * @description `players` are in the order of their seats, and have `show_up_s` seconds to accept.
         *
         *     `reference` is your own. It comes back in the challenge, the match and their webhooks.
         */
        TrioKeptSeats: {
            reason?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "trio";
            /**
             * @example [
             *       "p_06aqe1nvk4c8h3j5t7m9b2df",
             *       "p_06aqe1o0r2g6l8s4u1i3e5kc"
             *     ]
             */
            players: string[];
            options?: components["schemas"]["TrioOptions"] | null;
            reference?: string | null;
            show_up_s?: number | null;
        };
        /**
         * TrioMatch
         * @description `seat` is the caller's, or null for a spectator.
         *
         *     `damage` is there only if the log cannot be replayed to its end, and says where it stops. All
         *     else then shows the match up to that place; if that is the first record, there is no `view`.
         *     `unrated` is there from the deal on if the match asks to be rated and a limit forbids it.
         *     `reference` is there, for its players and staff, if a backend seated them with one.
         * @example {
         *       "id": "m_example",
         *       "game": "trio",
         *       "rules_version": 1,
         *       "status": "auditing",
         *       "seq": 1,
         *       "head": "0000000000000000000000000000000000000000000000000000000000000000",
         *       "now_ms": 1800000000000,
         *       "seat": 0,
         *       "options": {
         *         "stakes": "friendly",
         *         "rated": true
         *       },
         *       "card_set": "48db0940e3a2a93b2313255bc58fcdc5408ec2fb141f74affb17a9aa89ec003c",
         *       "seats": [
         *         {
         *           "player_id": "p_example",
         *           "name": "Ada",
         *           "tag": "7KD4MX",
         *           "kind": "human",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         },
         *         {
         *           "player_id": null,
         *           "name": "The Legend",
         *           "tag": null,
         *           "kind": "ai",
         *           "auto_played": false,
         *           "away": false,
         *           "handed_over": false
         *         }
         *       ],
         *       "clocks_ms": {},
         *       "prompts": [],
         *       "view": {
         *         "kind": "legend",
         *         "teams": [
         *           [
         *             "dawns-first-blade",
         *             "moonbow-princess",
         *             "iron-shepherd"
         *           ],
         *           [
         *             "the-walking-wall",
         *             "the-laughing-fox",
         *             "arrow-of-noon"
         *           ]
         *         ],
         *         "rounds": [
         *           {
         *             "stat": "guard",
         *             "details": [
         *               {
         *                 "card": "dawns-first-blade",
         *                 "spirit": "swordsman",
         *                 "stat_value": 225,
         *                 "speed": 290,
         *                 "all_round_x1500": 387500,
         *                 "strength_x1500": 357500,
         *                 "edge_percent": 0,
         *                 "edge_x1500": 0,
         *                 "luck_percent": 4,
         *                 "luck_x1500": 14300,
         *                 "score_x1500": 371800
         *               },
         *               {
         *                 "card": "the-walking-wall",
         *                 "spirit": "guardian",
         *                 "stat_value": 195,
         *                 "speed": 190,
         *                 "all_round_x1500": 330000,
         *                 "strength_x1500": 307500,
         *                 "edge_percent": 0,
         *                 "edge_x1500": 0,
         *                 "luck_percent": 15,
         *                 "luck_x1500": 46125,
         *                 "score_x1500": 353625
         *               }
         *             ],
         *             "winner": 0,
         *             "decided_by": "score",
         *             "hp": [
         *               100,
         *               50
         *             ]
         *           },
         *           {
         *             "stat": "power",
         *             "details": [
         *               {
         *                 "card": "moonbow-princess",
         *                 "spirit": "archer",
         *                 "stat_value": 210,
         *                 "speed": 285,
         *                 "all_round_x1500": 330000,
         *                 "strength_x1500": 321000,
         *                 "edge_percent": 0,
         *                 "edge_x1500": 0,
         *                 "luck_percent": 10,
         *                 "luck_x1500": 32100,
         *                 "score_x1500": 353100
         *               },
         *               {
         *                 "card": "the-laughing-fox",
         *                 "spirit": "trickster",
         *                 "stat_value": 260,
         *                 "speed": 195,
         *                 "all_round_x1500": 330000,
         *                 "strength_x1500": 366000,
         *                 "edge_percent": 0,
         *                 "edge_x1500": 0,
         *                 "luck_percent": 19,
         *                 "luck_x1500": 69540,
         *                 "score_x1500": 435540
         *               }
         *             ],
         *             "winner": 1,
         *             "decided_by": "score",
         *             "hp": [
         *               50,
         *               50
         *             ]
         *           },
         *           {
         *             "stat": "guard",
         *             "details": [
         *               {
         *                 "card": "iron-shepherd",
         *                 "spirit": "guardian",
         *                 "stat_value": 220,
         *                 "speed": 200,
         *                 "all_round_x1500": 285000,
         *                 "strength_x1500": 312000,
         *                 "edge_percent": 0,
         *                 "edge_x1500": 0,
         *                 "luck_percent": 0,
         *                 "luck_x1500": 0,
         *                 "score_x1500": 312000
         *               },
         *               {
         *                 "card": "arrow-of-noon",
         *                 "spirit": "archer",
         *                 "stat_value": 275,
         *                 "speed": 295,
         *                 "all_round_x1500": 397500,
         *                 "strength_x1500": 406500,
         *                 "edge_percent": 0,
         *                 "edge_x1500": 0,
         *                 "luck_percent": 5,
         *                 "luck_x1500": 20325,
         *                 "score_x1500": 426825
         *               }
         *             ],
         *             "winner": 1,
         *             "decided_by": "score",
         *             "hp": [
         *               0,
         *               50
         *             ]
         *           }
         *         ],
         *         "rounds_won": [
         *           1,
         *           2
         *         ]
         *       },
         *       "result": {
         *         "winners": [
         *           1
         *         ],
         *         "places": [
         *           2,
         *           1
         *         ],
         *         "reason": "two_rounds",
         *         "transfers": [],
         *         "tallies": [
         *           {
         *             "rounds_won": 1
         *           },
         *           {
         *             "rounds_won": 2
         *           }
         *         ],
         *         "ratings": null,
         *         "rewards": null
         *       }
         *     }
         */
        TrioMatch: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "trio";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            seq: number;
            head: string;
            now_ms: number;
            seat: number | null;
            options: components["schemas"]["TrioOptionsOutput"];
            card_set: string;
            seats: components["schemas"]["Seat"][];
            clocks_ms: {
                [key: string]: number;
            };
            prompts: components["schemas"]["Prompt"][];
            view: components["schemas"]["TrioView"] | null;
            result: components["schemas"]["Result"] | null;
            damage?: string;
            /** @enum {string} */
            unrated?: "daily_limit" | "gain_limit" | "options";
            reference?: string;
        };
        /**
         * TrioMatchSettled
         * @description A match passed its audit, and its cards and ratings have moved. `receipt` is signed.
         */
        TrioMatchSettled: {
            match_id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "trio";
            players: (string | null)[];
            reference: string | null;
            kinds: ("ai" | "human" | "keeper")[];
            options: components["schemas"]["TrioOptionsOutput"];
            result: components["schemas"]["SignedResult"];
            ratings: components["schemas"]["RatingChange"][];
            rewards: components["schemas"]["Payout"][];
            receipt: string;
        };
        /**
         * TrioMatchSummary
         * @description `settled_ms`, `result` and each seat's `auto_played` are null until it is settled.
         */
        TrioMatchSummary: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "trio";
            rules_version: number;
            /** @enum {string} */
            status: "auditing" | "playing" | "quarantined" | "settled" | "void";
            /** @enum {string} */
            origin: "challenge" | "house" | "queue";
            options: components["schemas"]["TrioOptionsOutput"];
            opened_ms: number;
            settled_ms: number | null;
            seat: number | null;
            seats: components["schemas"]["SeatSummary"][];
            result: components["schemas"]["Result"] | null;
        };
        /**
         * TrioNewChallenge
         * @description A join, and optionally the ids of those who alone may accept: `to` one, or `invite` some.
         */
        TrioNewChallenge: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "trio";
            entry?: components["schemas"]["TrioEntry"] | null;
            options?: components["schemas"]["TrioOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
            to?: string | null;
            invite?: string[];
        };
        /**
         * TrioOptions
         * @description The options of a game in which no card ever changes hands.
         * @example {
         *       "stakes": "friendly",
         *       "rated": false
         *     }
         */
        TrioOptions: {
            /**
             * @description By default `"friendly"`.
             * @enum {string}
             */
            stakes?: "friendly";
            /** @description By default `false`. */
            rated?: boolean;
        };
        /**
         * TrioOptionsOutput
         * @description The options of a game in which no card ever changes hands.
         */
        TrioOptionsOutput: {
            /** @enum {string} */
            stakes: "friendly";
            rated: boolean;
        };
        /**
         * TrioRound
         * @description As in the event `fought`.
         */
        TrioRound: {
            /** @enum {string} */
            stat: "guard" | "power" | "speed";
            details: [
                components["schemas"]["TrioDetails"],
                components["schemas"]["TrioDetails"]
            ];
            winner: number | null;
            /** @enum {string} */
            decided_by: "score" | "speed" | "split";
            hp: [
                number,
                number
            ];
        };
        /**
         * TrioSeatedJoin
         * @description A join that may name its `seat`, and so its team. Otherwise it takes the first free one.
         */
        TrioSeatedJoin: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "trio";
            entry?: components["schemas"]["TrioEntry"] | null;
            options?: components["schemas"]["TrioOptions"] | null;
            entropy?: string | null;
            ticket?: number | null;
            seat?: number | null;
        };
        /**
         * TrioView
         * @description The whole state, and everybody's view.
         * @example {
         *       "kind": "legend",
         *       "teams": [
         *         [
         *           "dawns-first-blade",
         *           "moonbow-princess",
         *           "iron-shepherd"
         *         ],
         *         [
         *           "the-walking-wall",
         *           "the-laughing-fox",
         *           "arrow-of-noon"
         *         ]
         *       ],
         *       "rounds": [
         *         {
         *           "stat": "guard",
         *           "details": [
         *             {
         *               "card": "dawns-first-blade",
         *               "spirit": "swordsman",
         *               "stat_value": 225,
         *               "speed": 290,
         *               "all_round_x1500": 387500,
         *               "strength_x1500": 357500,
         *               "edge_percent": 0,
         *               "edge_x1500": 0,
         *               "luck_percent": 4,
         *               "luck_x1500": 14300,
         *               "score_x1500": 371800
         *             },
         *             {
         *               "card": "the-walking-wall",
         *               "spirit": "guardian",
         *               "stat_value": 195,
         *               "speed": 190,
         *               "all_round_x1500": 330000,
         *               "strength_x1500": 307500,
         *               "edge_percent": 0,
         *               "edge_x1500": 0,
         *               "luck_percent": 15,
         *               "luck_x1500": 46125,
         *               "score_x1500": 353625
         *             }
         *           ],
         *           "winner": 0,
         *           "decided_by": "score",
         *           "hp": [
         *             100,
         *             50
         *           ]
         *         },
         *         {
         *           "stat": "power",
         *           "details": [
         *             {
         *               "card": "moonbow-princess",
         *               "spirit": "archer",
         *               "stat_value": 210,
         *               "speed": 285,
         *               "all_round_x1500": 330000,
         *               "strength_x1500": 321000,
         *               "edge_percent": 0,
         *               "edge_x1500": 0,
         *               "luck_percent": 10,
         *               "luck_x1500": 32100,
         *               "score_x1500": 353100
         *             },
         *             {
         *               "card": "the-laughing-fox",
         *               "spirit": "trickster",
         *               "stat_value": 260,
         *               "speed": 195,
         *               "all_round_x1500": 330000,
         *               "strength_x1500": 366000,
         *               "edge_percent": 0,
         *               "edge_x1500": 0,
         *               "luck_percent": 19,
         *               "luck_x1500": 69540,
         *               "score_x1500": 435540
         *             }
         *           ],
         *           "winner": 1,
         *           "decided_by": "score",
         *           "hp": [
         *             50,
         *             50
         *           ]
         *         },
         *         {
         *           "stat": "guard",
         *           "details": [
         *             {
         *               "card": "iron-shepherd",
         *               "spirit": "guardian",
         *               "stat_value": 220,
         *               "speed": 200,
         *               "all_round_x1500": 285000,
         *               "strength_x1500": 312000,
         *               "edge_percent": 0,
         *               "edge_x1500": 0,
         *               "luck_percent": 0,
         *               "luck_x1500": 0,
         *               "score_x1500": 312000
         *             },
         *             {
         *               "card": "arrow-of-noon",
         *               "spirit": "archer",
         *               "stat_value": 275,
         *               "speed": 295,
         *               "all_round_x1500": 397500,
         *               "strength_x1500": 406500,
         *               "edge_percent": 0,
         *               "edge_x1500": 0,
         *               "luck_percent": 5,
         *               "luck_x1500": 20325,
         *               "score_x1500": 426825
         *             }
         *           ],
         *           "winner": 1,
         *           "decided_by": "score",
         *           "hp": [
         *             0,
         *             50
         *           ]
         *         }
         *       ],
         *       "rounds_won": [
         *         1,
         *         2
         *       ]
         *     }
         */
        TrioView: {
            /** @enum {string} */
            kind: "friendly" | "keeper" | "legend" | "ranked";
            teams: string[][];
            rounds: components["schemas"]["TrioRound"][];
            rounds_won: [
                number,
                number
            ];
        };
        /** UnwatchMessage */
        UnwatchMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unwatch";
            match_id: string;
            id?: number | string | null;
        };
        /**
         * UpdateMessage
         * @description The match as it now is, and the events since the last update. Resume from `seq`.
         */
        UpdateMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "update";
            seq: number;
            events: components["schemas"]["Event"][];
            match: components["schemas"]["Match"];
        };
        /** View */
        View: components["schemas"]["BattlerView"] | components["schemas"]["ConquerView"] | components["schemas"]["HeroesView"] | components["schemas"]["SingularityView"] | components["schemas"]["TrioView"];
        /**
         * VoidReason
         * @description The reason is published in the log for ever, so it should name nobody.
         */
        VoidReason: {
            reason: string;
        };
        /**
         * VoidedEvent
         * @description The match has no result, and nothing moves.
         */
        VoidedEvent: {
            seq: number;
            index: number;
            at_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "voided";
            seat: number | null;
            /** @enum {string} */
            by: "ai" | "clock" | "keeper" | "operator" | "player";
        };
        /**
         * WatchMessage
         * @description Get `update`s of a match, beginning with its events past `after`.
         */
        WatchMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "watch";
            match_id: string;
            /** @description By default `0`. */
            after?: number;
            id?: number | string | null;
        };
        /**
         * WaysIn
         * @description `login_url` is the game's own login page, if it has one.
         */
        WaysIn: {
            guest_signup: boolean;
            login_url: string | null;
        };
        /**
         * Webhook
         * @description `failures` counts the rounds in a row in which the receiver seemed down.
         */
        Webhook: {
            id: string;
            url: string;
            types: ("balance.changed" | "cards.granted" | "cards.revoked" | "challenge.declined" | "challenge.expired" | "draw.made" | "fairness.alarm" | "match.quarantined" | "match.settled" | "match.voided" | "player.erased" | "player.reported")[];
            created_ms: number;
            undelivered: number;
            failures: number;
            last_failure: string | null;
        };
        /**
         * WebhookCredentials
         * @description `secret` verifies the deliveries, and is shown only here.
         */
        WebhookCredentials: {
            id: string;
            url: string;
            types: ("balance.changed" | "cards.granted" | "cards.revoked" | "challenge.declined" | "challenge.expired" | "draw.made" | "fairness.alarm" | "match.quarantined" | "match.settled" | "match.voided" | "player.erased" | "player.reported")[];
            secret: string;
        };
        /** Webhooks */
        Webhooks: {
            webhooks: components["schemas"]["Webhook"][];
            next_cursor: string | null;
        };
        /**
         * WinRate
         * @description The results of the players who sat in one seat. They have no known odds to be held to.
         */
        WinRate: {
            game: string;
            opponent: string;
            seat: number;
            wins: number;
            losses: number;
            draws: number;
        };
    };
    responses: {
        /** @description Bad Request. The introduction explains each `code`. */
        Error400: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Bad Request",
                 *       "status": 400,
                 *       "code": "not_a_websocket",
                 *       "detail": "The route takes only a WebSocket handshake."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Unauthorized. The introduction explains each `code`. */
        Error401: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Unauthorized",
                 *       "status": 401,
                 *       "code": "invalid_jwt",
                 *       "detail": "The JWT of the game's backend was refused."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Forbidden. The introduction explains each `code`. */
        Error403: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Forbidden",
                 *       "status": 403,
                 *       "code": "bad_signature",
                 *       "detail": "The key did not make that signature."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Not Found. The introduction explains each `code`. */
        Error404: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Not Found",
                 *       "status": 404,
                 *       "code": "not_found",
                 *       "detail": "There is no such route, or a part of the path is malformed."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Method Not Allowed. The introduction explains each `code`. */
        Error405: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Method Not Allowed",
                 *       "status": 405,
                 *       "code": "method_not_allowed",
                 *       "detail": "The route takes only the methods in the `Allow` header."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Conflict. The introduction explains each `code`. */
        Error409: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Conflict",
                 *       "status": 409,
                 *       "code": "already_claimed",
                 *       "detail": "Somebody else claimed that card of the drop first."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Request Entity Too Large. The introduction explains each `code`. */
        Error413: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Request Entity Too Large",
                 *       "status": 413,
                 *       "code": "body_too_large",
                 *       "detail": "The body is over the limit."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Unprocessable Entity. The introduction explains each `code`. */
        Error422: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Unprocessable Entity",
                 *       "status": 422,
                 *       "code": "balance_too_low",
                 *       "detail": "The player has too little of the currency."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Too Many Requests. The introduction explains each `code`. */
        Error429: {
            headers: {
                /** @description Seconds to wait before a repeat. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Too Many Requests",
                 *       "status": 429,
                 *       "code": "rate_limited",
                 *       "detail": "You, or your address, have sent too many requests.",
                 *       "retry_after_s": 1
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Internal Server Error. The introduction explains each `code`. */
        Error500: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Internal Server Error",
                 *       "status": 500,
                 *       "code": "internal_error",
                 *       "detail": "The service failed, and has logged why."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Service Unavailable. The introduction explains each `code`. */
        Error503: {
            headers: {
                /** @description Seconds to wait before a repeat. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Service Unavailable",
                 *       "status": 503,
                 *       "code": "challenge_busy",
                 *       "detail": "Somebody else took a seat at the same moment.",
                 *       "retry_after_s": 1
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    find_players: {
        parameters: {
            query: {
                tag: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["People"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    create_player: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_ways_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WaysIn"];
                };
            };
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    log_in: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Login"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_nonce: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Nonce"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    log_in_by_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["KeyLogin"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    add_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPlayerKey"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    link_login: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Link"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    replace_token: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    end_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    erase_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    rename_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewName"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Person"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    make_up_name: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewNameOutput"];
                };
            };
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    export_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_blocks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["People"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    block_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    unblock_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    report_player: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewReport"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_games: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Games"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_rules: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesPage"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_rules_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
                version: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesPage"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_cards: {
        parameters: {
            query?: {
                set?: string;
            };
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardSet"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_collection: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Collection"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_copy: {
        parameters: {
            query?: {
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                copy_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CopyHistory"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_shop: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Shop"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    take_offer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Order"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draw"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draw"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_drops: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Drops"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_draw: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                draw_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draw"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    claim_card: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                draw_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claim"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draw"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_draw_bundle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                draw_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DrawBundle"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    exchange: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Trade"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Balances"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_campaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_chronicle: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chronicle"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    save_entry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SavedEntry"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedEntryOutput"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    start_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Join"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    join_queue: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Join"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueuePlace"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_queue: {
        parameters: {
            query?: {
                /** @description Seconds to wait for news. */
                wait_s?: number;
            };
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueuePlace"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    leave_queue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueuePlace"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    accept_keeper: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["KeeperTerms"] | null;
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_challenges: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenges"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    make_challenge: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewChallenge"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_challenge: {
        parameters: {
            query?: {
                version?: number;
                /** @description Seconds to wait for news. */
                wait_s?: number;
            };
            header?: never;
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    cancel_challenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    accept_challenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatedJoin"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    start_challenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    decline_challenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    rematch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Join"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_match: {
        parameters: {
            query?: {
                /** @description Seconds to wait for news. */
                wait_s?: number;
                after?: number;
                at?: number;
            };
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    send_command: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Command"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    hand_over: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_events: {
        parameters: {
            query?: {
                /** @description Seconds to wait for news. */
                wait_s?: number;
                after?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Events"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_replay: {
        parameters: {
            query?: {
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchReplay"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    mark_watched: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_my_matches: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
                game?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchList"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_receipt: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_bundle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Bundle"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_keys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SigningKeys"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_checkpoint: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_tile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tile: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": unknown;
                };
            };
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_board: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_accuracy_board: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccuracyBoard"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_stats: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                player_id: string;
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stats"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_status: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceStatus"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_fairness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fairness"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_all_matches: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
                status?: "auditing" | "playing" | "quarantined" | "settled" | "void";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchList"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    inspect_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Inspection"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_copies: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Copies"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_moves: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Moves"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_careers: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Careers"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    grant_cards: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Grant"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Granted"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Granted"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    revoke_cards: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Revocation"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Revoked"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Revoked"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    credit_player: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Credit"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Balances"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Balances"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    debit_player: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Credit"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Balances"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Balances"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    keep_seats: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["KeptSeats"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    cancel_kept_seats: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    rename_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ImposedName"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    suspend_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Suspension"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    reinstate_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    revoke_tokens: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_reports: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reports"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_flows: {
        parameters: {
            query?: {
                days?: number;
                min_matches?: number;
                min_share?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flows"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    audit_again: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Inspection"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    void_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VoidReason"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Inspection"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    acknowledge_alarm: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
                monitor: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Alarm"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    publish_card_set: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCardSet"];
            };
        };
        responses: {
            /** @description It existed already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Publication"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Publication"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    accept_rules: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "battler" | "conquer" | "heroes" | "singularity" | "trio";
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    rotate_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewKey"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SigningKeys"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    replace_lost_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewKey"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SigningKeys"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    pause_keeps: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    resume_keeps: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    rebuild: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rebuilt"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    recover: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Recovered"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_staff_member: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffMember"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_staff_keys: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffKeys"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    add_staff_key: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewStaffKey"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffCredentials"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    revoke_staff_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_trail: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
                player_id?: string;
                staff_id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrailEntries"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    list_webhooks: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The last page's `next_cursor`. Anything else may be refused. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhooks"];
                };
            };
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    add_webhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A UUID. For 24 hours the same request with this key gets the same answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookCredentials"];
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    remove_webhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Explained"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_index: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Index"];
                };
            };
            422: components["responses"]["Error422"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            422: components["responses"]["Error422"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_readiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            422: components["responses"]["Error422"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    get_openapi: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            422: components["responses"]["Error422"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    open_socket: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The socket is open. */
            101: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            422: components["responses"]["Error422"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
}
declare type Bytes = Uint8Array<ArrayBuffer>;
/** One player, or a spectator, at one service. */
export class Client {
    /** @param {string | URL} url @param {Settings} [settings] */
    constructor(url: string | URL, settings?: Settings);
    /** @readonly */
    readonly url: string;
    get token(): string | null;
    /** The key that is pinned now. It follows the service's rotations. */
    get key(): string | null;
    /** @returns {Connection} */
    get connection(): Connection;
    /**
     * Be told of each change of `connection`, until you call the function that this returns.
     * @param {(connection: Connection) => void} listener
     */
    onConnection(listener: (connection: Connection) => void): () => undefined;
    /** How far the service's clock is ahead of this device's. */
    get clockOffsetMs(): number;
    /** The service's time, which deadlines are counted against. */
    nowMs(): number;
    /** End every call and socket. */
    close(): void;
    /**
     * Any route, with retries and no checks.
     * @template {keyof Routes} R
     * @param {R} route
     * @param {{} extends Asking<R> ? [asking?: Asking<R>] : [asking: Asking<R>]} asking
     * @returns {Promise<Answer<R>>}
     */
    call<R extends keyof Routes>(route: R, ...asking: {} extends Asking<R> ? [asking?: Asking<R>] : [asking: Asking<R>]): Promise<Answer<R>>;
    /** @template {GameId} G @param {G} id @returns {Game<G>} */
    game<G extends GameId>(id: G): Game<G>;
    /** @param {Call} [call] */
    games(call?: Call): Promise<{
        id: string;
        rules_version: number;
    }[]>;
    /**
     * A match of whichever game, as from a link or a notice.
     * @param {string} matchId @param {Call} [call] @returns {Promise<Table<GameId>>}
     */
    table(matchId: string, call?: Call): Promise<Table<GameId>>;
    /** Become a new guest. @param {string} name @param {Call} [call] */
    signUp(name: string, call?: Call): Promise<{
        id: string;
        name: string;
        tag: string;
        token: string;
    }>;
    /**
     * Trade a JWT from the studio's backend for a token. `name` is for a first login.
     * @param {string} jwt @param {Call & { name?: string, switchPlayer?: boolean }} [call]
     */
    logIn(jwt: string, { name, switchPlayer, ...call }?: Call & {
        name?: string;
        switchPlayer?: boolean;
    }): Promise<{
        id: string;
        name: string;
        tag: string;
        token: string;
    }>;
    /**
     * Sign in with a recovery code or its link; with none, with the one that is stored. Another
     * player who is here gives way only to `switchPlayer`, and only once the code has worked.
     * @param {string | RecoveryCode} [code] @param {Call & { switchPlayer?: boolean }} [call]
     */
    signIn(code?: string | RecoveryCode, { switchPlayer, ...call }?: Call & {
        switchPlayer?: boolean;
    }): Promise<{
        id: string;
        name: string;
        tag: string;
        token: string;
    }>;
    /** Whether `signIn()` has a stored code to try. */
    get hasStoredCode(): boolean;
    /**
     * This guest's recovery code, which is made, stored and registered if they have none. With no
     * storage, pass a `code` that you have stored yourself.
     * @param {Call & { code?: string | RecoveryCode }} [call]
     */
    recoveryCode({ code, ...call }?: Call & {
        code?: string | RecoveryCode;
    }): Promise<RecoveryCode>;
    /**
     * Get a new recovery code. The old one, and all your other tokens, stop working.
     * @param {Call & { code?: string | RecoveryCode }} [call]
     */
    replaceRecoveryCode({ code, ...call }?: Call & {
        code?: string | RecoveryCode;
    }): Promise<RecoveryCode>;
    /**
     * Tie this guest, cards and all, to a login, which takes the place of their recovery code.
     * @param {string} jwt @param {Call} [call]
     */
    link(jwt: string, call?: Call): Promise<void>;
    /** Get a new token, and end all your others. @param {Call} [call] */
    replaceToken(call?: Call): Promise<{
        id: string;
        name: string;
        tag: string;
        token: string;
    }>;
    /**
     * Forget the player, and all but the key. A guest who has not saved their recovery code has no
     * way back. With `keepCode` it stays stored, for `signIn()` to try later.
     * @param {{ keepCode?: boolean }} [how]
     */
    signOut({ keepCode }?: {
        keepCode?: boolean;
    }): void;
    /** `signOut` at once, and then end the token at the service. @param {Call} [call] */
    logOut(call?: Call): Promise<void>;
    /** @param {Call} [call] */
    me(call?: Call): Promise<{
        id: string;
        name: string;
        tag: string;
        keys: string[];
        linked: boolean;
        games: {
            [key: string]: components["schemas"]["Standing"];
        };
    }>;
    /** All that the service holds about you. @param {Call} [call] */
    export(call?: Call): Promise<{
        id: string;
        name: string;
        tag: string;
        created_ms: number;
        linked: boolean;
        keys: string[];
        suspension: components["schemas"]["SuspensionOutput"] | null;
        blocks: components["schemas"]["Person"][];
        reports: components["schemas"]["Report"][];
        stats: components["schemas"]["Stats"][];
        copies: components["schemas"]["ExportedCopy"][];
        ledger: components["schemas"]["ExportedMove"][];
        payments: components["schemas"]["ExportedPayment"][];
        draws: string[];
        saved_entries: {
            [key: string]: components["schemas"]["EntryOutput"] | null;
        };
        campaigns: {
            [key: string]: {
                [key: string]: unknown;
            };
        };
        matches: components["schemas"]["MatchList"];
    }>;
    /** Erase your name, tokens, code and login, for good. @param {Call} [call] */
    erase(call?: Call): Promise<void>;
    /** Change your name. Your tag stays. @param {string} name @param {Call} [call] */
    rename(name: string, call?: Call): Promise<{
        id: string;
        name: string;
        tag: string;
    }>;
    /** A random name that the service accepts. @param {Call} [call] */
    madeUpName(call?: Call): Promise<string>;
    /** Nearly always one player, or none. @param {string} tag @param {Call} [call] */
    findPlayers(tag: string, call?: Call): Promise<{
        id: string;
        name: string;
        tag: string;
    }[]>;
    /** Allow no invitation or pairing between you. @param {string} player @param {Call} [call] */
    block(player: string, call?: Call): Promise<void>;
    /** @param {string} player @param {Call} [call] */
    unblock(player: string, call?: Call): Promise<void>;
    /** The players whom you have blocked. @param {Call} [call] */
    blocks(call?: Call): Promise<{
        id: string;
        name: string;
        tag: string;
    }[]>;
    /**
     * Tell the service's staff about a player, and perhaps a match that you both played.
     * @param {string} player @param {Schemas["NewReport"]["reason"]} reason
     * @param {Call & { matchId?: string | undefined }} [call]
     */
    report(player: string, reason: Schemas["NewReport"]["reason"], { matchId, ...call }?: Call & {
        matchId?: string | undefined;
    }): Promise<{
        id: string;
        reporter_id: string;
        player_id: string;
        name: string;
        tag: string;
        reason: string;
        match_id: string | null;
        at_ms: number;
    }>;
    /** The open challenges from you, to you, or at which you sit. @param {Call} [call] */
    challenges(call?: Call): AsyncGenerator<{
        id: string;
        game: "battler";
        options: components["schemas"]["BattlerOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "conquer";
        options: components["schemas"]["ConquerOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "heroes";
        options: components["schemas"]["HeroesOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "singularity";
        options: components["schemas"]["SingularityOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "trio";
        options: components["schemas"]["TrioOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    }, void, void>;
    /** @param {string} id @param {Call} [call] */
    findChallenge(id: string, call?: Call): Promise<{
        id: string;
        game: "battler";
        options: components["schemas"]["BattlerOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "conquer";
        options: components["schemas"]["ConquerOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "heroes";
        options: components["schemas"]["HeroesOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "singularity";
        options: components["schemas"]["SingularityOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "trio";
        options: components["schemas"]["TrioOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    }>;
    /** @param {string} id @param {Call} [call] */
    decline(id: string, call?: Call): Promise<{
        id: string;
        game: "battler";
        options: components["schemas"]["BattlerOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "conquer";
        options: components["schemas"]["ConquerOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "heroes";
        options: components["schemas"]["HeroesOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "singularity";
        options: components["schemas"]["SingularityOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "trio";
        options: components["schemas"]["TrioOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    }>;
    /** How a copy came into being, and each move since. @param {string} id @param {Call} [call] */
    copyHistory(id: string, call?: Call): AsyncGenerator<{
        step: number;
        from: string | null;
        to: string | null;
        cause: string;
        at_ms: number;
        match_id: string | null;
        flip: number | null;
        events: components["schemas"]["Event"][];
    }, void, void>;
    /**
     * Your open matches and challenges, and then each change, once, until you stop. Listening keeps
     * you present.
     * @param {Call} [call] @returns {AsyncGenerator<Notice, void, void>}
     */
    notices(call?: Call): AsyncGenerator<Notice, void, void>;
    #private;
}
/** The base of the others. By itself: an unreadable answer, or an unusable storage. */
export class ClientError extends Error {
}
/** This try was turned down. `code` is stable; `detail` is for people. */
export class Refused extends ClientError {
    /** @param {Omit<Schemas["Problem"], "type" | "title">} problem */
    constructor({ status, code, detail, match_id, retry_after_s, reason, until_ms }: Omit<Schemas["Problem"], "type" | "title">);
    status: number;
    /** @type {Schemas["ErrorCode"] | (string & {})} */
    code: Schemas["ErrorCode"] | (string & {});
    detail: string;
    matchId: string | null;
    retryAfterMs: number | null;
    /** Why the player is suspended. */
    reason: string | null;
    /** When the suspension ends, if it has an end. */
    untilMs: number | null;
}
/** No answer came in time, so the call may or may not have counted. */
export class Unavailable extends ClientError {
    /** @param {string} message @param {number} [retryAfterMs] @param {unknown} [cause] */
    constructor(message: string, retryAfterMs?: number, cause?: unknown);
    retryAfterMs: number | null;
}
/** The service's proof does not bear out what it showed or was sent. `check` names which. */
export class CheckFailed extends ClientError {
    /** @param {string} check @param {string} problem */
    constructor(check: string, problem: string);
    check: string;
}
/** A wait in the queue or at a challenge ended with no deal. */
export class NoMatch extends ClientError {
}
/** The match is `quarantined` or `void`: it has no result, and no card has moved. */
export class NotSettled extends ClientError {
    /** @param {string} matchId @param {string} status */
    constructor(matchId: string, status: string);
    status: string;
}
/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */
/** @import { Call, Entry, GameId, Joining, Json, Part, Schemas } from "./types.js" */
/** One game at one service. Get it from `client.game`. @template {GameId} G */
export class Game<G extends GameId> {
    /** @param {Session} session @param {G} id */
    constructor(session: Session, id: G);
    /** @readonly */
    readonly id: G;
    /** @readonly */
    readonly shop: Shop;
    /** @param {Joining<G>} [joining] @returns {Promise<Table<G>>} */
    playAi(joining?: Joining<G>): Promise<Table<G>>;
    /**
     * Look for a stranger with the same options. These matches are always rated.
     * @param {Joining<G>} [joining] @returns {Promise<Queued<G>>}
     */
    queue(joining?: Joining<G>): Promise<Queued<G>>;
    /**
     * Offer a match `to` one player, to those whom you `invite`, or to whoever is given its id.
     * @param {Joining<G> & { to?: string, invite?: string[], seat?: number }} [joining]
     * @returns {Promise<Invitation<G>>}
     */
    challenge({ to, invite, seat, ...joining }?: Joining<G> & {
        to?: string;
        invite?: string[];
        seat?: number;
    }): Promise<Invitation<G>>;
    /**
     * Take a seat on the challenge's terms. Keeps and `rated` you must name yourself.
     * @param {string} challengeId @param {Joining<G> & { seat?: number }} [joining]
     * @returns {Promise<Invitation<G>>}
     */
    accept(challengeId: string, { seat, ...joining }?: Joining<G> & {
        seat?: number;
    }): Promise<Invitation<G>>;
    /**
     * Challenge the same rival, or accept their offer. Name Keeps and `rated` again.
     * @param {Table<G>} table @param {Joining<G>} [joining] @returns {Promise<Invitation<G>>}
     */
    rematch(table: Table<G>, joining?: Joining<G>): Promise<Invitation<G>>;
    /** Your unfinished match, or the finished one whose replay you owe. @param {Call} [call] */
    resume(call?: Call): Promise<Table<G> | null>;
    /**
     * Your place in the queue or at a challenge, as after a reload.
     * @param {Call} [call] @returns {Promise<Queued<G> | Invitation<G> | null>}
     */
    waiting(call?: Call): Promise<Queued<G> | Invitation<G> | null>;
    /**
     * Any match, past or present. Without a seat in it you are a spectator.
     * @param {string} matchId @param {Call} [call] @returns {Promise<Table<G>>}
     */
    table(matchId: string, call?: Call): Promise<Table<G>>;
    /** @param {Call} [call] */
    standing(call?: Call): Promise<{
        ticket: components["schemas"]["Ticket"];
        resume: components["schemas"]["Resume"] | null;
        queue: components["schemas"]["QueuePlace"] | null;
        challenge: components["schemas"]["Challenge"] | null;
        last_match_id: string | null;
        rating: number;
        saved_entry: components["schemas"]["EntryOutput"] | null;
    }>;
    /** @param {Call} [call] @returns {Promise<Omit<Schemas["Collection"], "next_cursor">>} */
    collection(call?: Call): Promise<Omit<Schemas["Collection"], "next_cursor">>;
    /**
     * Set the deck or team of joins that name none. Null goes back to the game's default. Such a join
     * that is waiting brings it too, or is withdrawn if it is not legal there: see `waiting_join`.
     * @param {Entry<G> | null} entry @param {Call} [call]
     */
    saveEntry(entry: Entry<G> | null, call?: Call): Promise<{
        entry: components["schemas"]["EntryOutput"] | null;
        waiting_join: ("updated" | "withdrawn") | null;
        reason: string | null;
    }>;
    /** Your matches, newest first. @param {Call} [call] */
    history(call?: Call): AsyncGenerator<{
        id: string;
        game: "battler";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        origin: "challenge" | "house" | "queue";
        options: components["schemas"]["BattlerOptionsOutput"];
        opened_ms: number;
        settled_ms: number | null;
        seat: number | null;
        seats: components["schemas"]["SeatSummary"][];
        result: components["schemas"]["Result"] | null;
    } | {
        id: string;
        game: "conquer";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        origin: "challenge" | "house" | "queue";
        options: components["schemas"]["ConquerOptionsOutput"];
        opened_ms: number;
        settled_ms: number | null;
        seat: number | null;
        seats: components["schemas"]["SeatSummary"][];
        result: components["schemas"]["Result"] | null;
    } | {
        id: string;
        game: "heroes";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        origin: "challenge" | "house" | "queue";
        options: components["schemas"]["HeroesOptionsOutput"];
        opened_ms: number;
        settled_ms: number | null;
        seat: number | null;
        seats: components["schemas"]["SeatSummary"][];
        result: components["schemas"]["Result"] | null;
    } | {
        id: string;
        game: "singularity";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        origin: "challenge" | "house" | "queue";
        options: components["schemas"]["SingularityOptionsOutput"];
        opened_ms: number;
        settled_ms: number | null;
        seat: number | null;
        seats: components["schemas"]["SeatSummary"][];
        result: components["schemas"]["Result"] | null;
    } | {
        id: string;
        game: "trio";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        origin: "challenge" | "house" | "queue";
        options: components["schemas"]["TrioOptionsOutput"];
        opened_ms: number;
        settled_ms: number | null;
        seat: number | null;
        seats: components["schemas"]["SeatSummary"][];
        result: components["schemas"]["Result"] | null;
    }, void, void>;
    /**
     * Where you stand in the game's campaign, and what you may play next.
     * @param {Call} [call] @returns {Promise<Part<G, "Progress">>}
     */
    campaign(call?: Call): Promise<Part<G, "Progress">>;
    /**
     * The matches that your campaign remembers, newest first.
     * @param {Call} [call] @returns {AsyncGenerator<Part<G, "Chapter">>}
     */
    chronicle(call?: Call): AsyncGenerator<Part<G, "Chapter">>;
    /**
     * The current set, or the one that a match names as its `card_set`.
     * @param {Call & { set?: string }} [call] @returns {Promise<Part<G, "CardSet">>}
     */
    cards({ set, ...call }?: Call & {
        set?: string;
    }): Promise<Part<G, "CardSet">>;
    /** @param {Call & { version?: number }} [call] */
    rules({ version, ...call }?: Call & {
        version?: number;
    }): Promise<{
        version: number;
        published: string;
        superseded: string | null;
        game: string;
        text: string;
        versions: components["schemas"]["RulesVersion"][];
    }>;
    /** Ratings from matches between people, best first. @param {Call} [call] */
    board(call?: Call): AsyncGenerator<{
        player_id: string;
        name: string;
        tag: string;
        rating: number;
        wins: number;
        losses: number;
        draws: number;
        auto_played: number;
    }, void, void>;
    /** @param {Call} [call] */
    accuracyBoard(call?: Call): AsyncGenerator<{
        player_id: string;
        name: string;
        tag: string;
        calls: components["schemas"]["Calls"];
    }, void, void>;
    /** A player's tallies; by default, yours. @param {Call & { playerId?: string }} [call] */
    stats({ playerId, ...call }?: Call & {
        playerId?: string;
    }): Promise<{
        player_id: string;
        name: string;
        tag: string;
        game: string;
        rating: number;
        opponents: {
            [key: string]: {
                [key: string]: number;
            };
        };
        labels: {
            [key: string]: string;
        };
        calls: components["schemas"]["Calls"];
    }>;
    #private;
}
/** @import { Session } from "./session.js" */
/** @import { Answer, Call, GameId, Json, Routes, Schemas } from "./types.js" */
/** @import { Sending } from "./transport.js" */
/**
 * @typedef {object} Join
 * @property {Json | null} entry
 * @property {Json} options
 * @property {boolean} [queued]
 * @property {boolean} [answered]
 * @property {boolean} [followsSaved] It named no entry and may wait, so a save replaces `entry`.
 */
/**
 * One ticket, what the service had committed to, and the joins that named it. An unanswered join
 * may or may not have replaced the one before, so a match may come of either.
 * @typedef {object} TicketUse
 * @property {string} game
 * @property {string} player
 * @property {string | null} key
 * @property {Schemas["Ticket"]} ticket
 * @property {string} entropy
 * @property {Join[]} joins
 * @property {string | undefined} [unanswered] The last call, until it has an answer or its match is
 *   opened.
 */
/** See the ticket first, then add entropy, and remember both. @template {GameId} G */
declare class Joiner<G extends GameId> {
    /** @param {Session} session @param {G} game */
    constructor(session: Session, game: G);
    session: Session;
    game: G;
    /** @param {Call} [call] */
    standing(call?: Call): Promise<{
        ticket: components["schemas"]["Ticket"];
        resume: components["schemas"]["Resume"] | null;
        queue: components["schemas"]["QueuePlace"] | null;
        challenge: components["schemas"]["Challenge"] | null;
        last_match_id: string | null;
        rating: number;
        saved_entry: components["schemas"]["EntryOutput"] | null;
    }>;
    /**
     * @template {keyof Routes} R
     * @param {R} route @param {Sending & { entry?: unknown, options?: unknown }} joining
     * @returns {Promise<[answer: Answer<R>, entropy: string | undefined]>}
     */
    join<R extends keyof Routes>(route: R, { entry: given, options: chosen, ...sending }: Sending & {
        entry?: unknown;
        options?: unknown;
    }): Promise<[answer: Answer<R>, entropy: string | undefined]>;
    /**
     * Save an entry, and note it in a waiting join that now brings it.
     * @param {unknown} entry @param {Call} [call]
     */
    saveEntry(entry: unknown, call?: Call): Promise<{
        entry: components["schemas"]["EntryOutput"] | null;
        waiting_join: ("updated" | "withdrawn") | null;
        reason: string | null;
    }>;
    /** @param {Schemas["Ticket"]} ticket */
    useOf({ counter }: Schemas["Ticket"]): TicketUse | undefined;
    /**
     * Note a join before it is sent, in case that it counts and its answer never comes.
     * @template T
     * @param {TicketUse} use @param {Join} join @param {() => Promise<T>} send
     * @param {string} [request]
     */
    recording<T>(use: TicketUse, join: Join, send: () => Promise<T>, request?: string): Promise<T>;
    /** @param {string} matchId @param {string | undefined} entropy @param {Call} [call] */
    table(matchId: string, entropy: string | undefined, call?: Call): Promise<Table<G>>;
    /** @param {Schemas["Match"]} shown @param {string} [entropy] @returns {Table<G>} */
    seated(shown: Schemas["Match"], entropy?: string): Table<G>;
}
declare type Join = {
    entry: Json | null;
    options: Json;
    queued?: boolean | undefined;
    answered?: boolean | undefined;
    /**
     * It named no entry and may wait, so a save replaces `entry`.
     */
    followsSaved?: boolean | undefined;
};
/**
 * One ticket, what the service had committed to, and the joins that named it. An unanswered join
 * may or may not have replaced the one before, so a match may come of either.
 */
declare type TicketUse = {
    game: string;
    player: string;
    key: string | null;
    ticket: Schemas["Ticket"];
    entropy: string;
    joins: Join[];
    /**
     * The last call, until it has an answer or its match is
     * opened.
     */
    unanswered?: string | undefined;
};
/** @import { Profile } from "./profile.js" */
/** @import { Call, Schemas } from "./types.js" */
/** @import { Transport } from "./transport.js" */
/**
 * Which keys are the service's, given one that is. A later key counts if the key before it endorsed
 * it. An earlier one counts if the log holds it under a checkpoint that the current key signed: an
 * endorsement would not do, since anybody can make a key that endorses another.
 */
declare class Keys {
    /** @param {Transport} transport @param {Profile} profile @param {boolean} checks */
    constructor(transport: Transport, profile: Profile, checks: boolean);
    /** @returns {string | null} */
    get pinned(): string | null;
    whyUnchecked(): Promise<string | null>;
    /**
     * Asked before anything is spent, so that the wrong service is found out in time.
     * @param {Call} [call]
     */
    meet(call?: Call): Promise<string | null>;
    /**
     * The key of the service's that signed a note. Those retired before `since` will not do.
     * @param {string} note @param {string | null | undefined} since @param {Call} [call]
     */
    signerOf(note: string, since: string | null | undefined, call?: Call): Promise<string>;
    /**
     * The key that a bundle's checkpoint must have: its receipt's, or the pinned one, which covers
     * what a lost key did not.
     * @param {Schemas["Inclusion"] | null} inclusion @param {string} signer
     */
    coverOf(inclusion: Schemas["Inclusion"] | null, signer: string): Promise<string>;
    #private;
}
/** The transparency log's C2SP tiles, as far as is needed to find a key in them. */
declare class Log {
    /** @param {Transport} transport @param {Call} [call] */
    constructor(transport: Transport, call?: Call);
    transport: Transport;
    call: Call | undefined;
    /** @param {Schemas["SigningKey"]} listed */
    find({ key, from_ms }: Schemas["SigningKey"]): Promise<{
        index: number;
        bytes: Uint8Array<ArrayBuffer>;
        leaf: any;
    } | undefined>;
    /** @param {Schemas["SigningKey"]} listed @param {string} current */
    holds(listed: Schemas["SigningKey"], current: string): Promise<boolean>;
    #private;
}
/** @import { Client } from "./client.js" */
/** @import { Call, Notice, Schemas } from "./types.js" */
/** What a listener has been told, so that a reconnection neither repeats nor drops a notice. */
declare class NoticeBoard {
    /** @param {Client} client @param {Call} call */
    constructor(client: Client, call: Call);
    client: Client;
    call: Call;
    /** @param {Schemas["ServerMessage"]} message @returns {message is Notice} */
    isNews(message: Schemas["ServerMessage"]): message is Notice;
    /** The notices that would lead to how things stand now. */
    missed(): Promise<Notice[]>;
    #private;
}
/** @import { Store } from "./types.js" */
/** JSON values by name. Nothing stored is cached, since tabs share a storage. */
declare class Profile {
    /** @param {string} url @param {Store} [storage] */
    constructor(url: string, storage?: Store);
    /** Whether what is set outlasts this client. */
    get isDurable(): boolean;
    /** @param {string} name @returns {any} */
    get(name: string): any;
    /** Null forgets. @param {string} name @param {unknown} value */
    set(name: string, value: unknown): void;
    /**
     * Keep one of the `most` last used of a kind. A full storage must not stop a match with its clock
     * running, so what does not fit is kept until the page closes.
     * @param {string} kind @param {number} most @param {string} id @param {unknown} value
     */
    keepAmong(kind: string, most: number, id: string, value: unknown): void;
    #private;
}
/** The secret with which a guest signs in. The service learns only its public key. */
export class RecoveryCode {
    /** A new, random code. */
    static create(): RecoveryCode;
    /**
     * Whether this is a code, perhaps with a few typos, and so must not be sent as a name.
     * @param {string} text
     */
    static resembles(text: string): boolean;
    /**
     * Read a code or a sign-in link, whatever its case and spacing. A TypeError names any typo.
     * @param {string | RecoveryCode} text
     */
    constructor(text: string | RecoveryCode);
    toString(): string;
    /**
     * A link that signs in to a service's web app. Browsers do not send the part with the code.
     * @param {string | URL} url
     */
    link(url: string | URL): string;
    /** In hex, as `keys` lists it in the answer of `me`. */
    publicKey(): Promise<string>;
    /** A signature in hex, good for one purpose. @param {string} purpose @param {Json} fields */
    sign(purpose: string, fields: Json): Promise<string>;
    #private;
}
/**
 * A code is stored before its key is sent, and stays until the player signs out. The service is
 * always asked which one counts, so a lost answer, another tab or a restored backup loses nothing.
 * Each is stored under its own public key, so that no tab can overwrite another's.
 */
declare class Recovery {
    /** @param {Session} session */
    constructor(session: Session);
    /** @param {RecoveryCode | undefined} given @param {Call} call */
    current(given: RecoveryCode | undefined, call: Call): Promise<RecoveryCode>;
    /** @param {RecoveryCode | undefined} given @param {Call} call */
    replace(given: RecoveryCode | undefined, call: Call): Promise<RecoveryCode>;
    /** @param {string} jwt @param {Call} [call] */
    link(jwt: string, call?: Call): Promise<void>;
    /**
     * Get a token with the first of these codes that the service knows.
     * @param {RecoveryCode[]} codes @param {Call} call
     */
    logIn(codes: RecoveryCode[], call: Call): Promise<{
        code: RecoveryCode;
        key: string;
        granted: {
            id: string;
            name: string;
            tag: string;
            token: string;
        };
    }>;
    /** Latest first. @param {string | null} player With null, everybody's codes. */
    stored(player: string | null): RecoveryCode[];
    /** @param {RecoveryCode} code @param {string} key @param {string} player */
    store(code: RecoveryCode, key: string, player: string): void;
    /** @param {string} [player] Without one, everybody's codes are forgotten. */
    forget(player?: string): void;
    #private;
}
/** What a client shares with its games and tables: the transport, its profile, and its trust. */
declare class Session {
    /** @param {string} url @param {Settings} settings */
    constructor(url: string, settings: Settings);
    checks: boolean;
    profile: Profile;
    transport: Transport;
    keys: Keys;
    /** @returns {string | null} */
    get token(): string | null;
    /** What each unanswered request named. @returns {Record<string, any>} */
    get unanswered(): Record<string, any>;
    /** @returns {TicketUse[]} */
    get ticketUses(): TicketUse[];
    /** @param {TicketUse} use */
    keepUse(use: TicketUse): void;
    /** @param {Call} [call] @returns {Promise<string>} */
    player(call?: Call): Promise<string>;
    /** @param {string} matchId @param {Call} [call] @param {Json} [query] */
    look(matchId: string, call?: Call, query?: Json): Promise<{
        id: string;
        game: "battler";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["BattlerOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["BattlerView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    } | {
        id: string;
        game: "conquer";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["ConquerOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["ConquerView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    } | {
        id: string;
        game: "heroes";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["HeroesOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["HeroesView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    } | {
        id: string;
        game: "singularity";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["SingularityOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["SingularityView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    } | {
        id: string;
        game: "trio";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["TrioOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["TrioView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    }>;
    /**
     * Look at a match. If it came of an unanswered join, the same call again is now a new join.
     * @param {string} matchId @param {Call} [call]
     */
    open(matchId: string, call?: Call): Promise<{
        id: string;
        game: "battler";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["BattlerOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["BattlerView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    } | {
        id: string;
        game: "conquer";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["ConquerOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["ConquerView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    } | {
        id: string;
        game: "heroes";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["HeroesOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["HeroesView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    } | {
        id: string;
        game: "singularity";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["SingularityOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["SingularityView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    } | {
        id: string;
        game: "trio";
        rules_version: number;
        status: "auditing" | "playing" | "quarantined" | "settled" | "void";
        seq: number;
        head: string;
        now_ms: number;
        seat: number | null;
        options: components["schemas"]["TrioOptionsOutput"];
        card_set: string;
        seats: components["schemas"]["Seat"][];
        clocks_ms: {
            [key: string]: number;
        };
        prompts: components["schemas"]["Prompt"][];
        view: components["schemas"]["TrioView"] | null;
        result: components["schemas"]["Result"] | null;
        damage?: string;
        unrated?: "daily_limit" | "gain_limit" | "options";
        reference?: string;
    }>;
    /**
     * One spend at a time, so that two never name the same ticket or key.
     * @template T @param {Call | undefined} call @param {() => Promise<T>} work
     */
    inTurn<T>(call: Call | undefined, work: () => Promise<T>): Promise<T>;
    /**
     * Keep what a request names until it is answered, for a repeat to use, even after a reload.
     * @template Name, Sent, T
     * @param {string} request @param {() => Promise<Name>} make
     * @param {(name: Name) => Promise<Sent>} send
     * @param {(answer: Sent, name: Name) => Promise<T>} check It is paid for by then.
     * @returns {Promise<T>}
     */
    untilAnswered<Name, Sent, T>(request: string, make: () => Promise<Name>, send: (name: Name) => Promise<Sent>, check: (answer: Sent, name: Name) => Promise<T>): Promise<T>;
    /**
     * POST under an Idempotency-Key.
     * @template {keyof Routes} R @param {R} route @param {Sending} [sending]
     */
    once<R extends keyof Routes>(route: R, sending?: Sending): Promise<Answer<R>>;
    #private;
}
/** @import { Session } from "./session.js" */
/** @import { Call, Schemas, Verdict } from "./types.js" */
/**
 * @typedef {object} Order
 * @property {string | null} key
 * @property {Schemas["Ticket"]} ticket
 * @property {string} entropy
 * @property {Schemas["Money"] | null} price
 */
/** A game's packs, drops and currencies. */
export class Shop {
    /** @param {Session} session @param {string} game */
    constructor(session: Session, game: string);
    /** The offers with their odds and prices, and your balances. @param {Call} [call] */
    shelf(call?: Call): Promise<{
        currencies: string[];
        offers: components["schemas"]["Offer"][];
        exchanges: components["schemas"]["Exchange"][];
        now_ms: number;
        me: components["schemas"]["Customer"] | null;
    }>;
    /**
     * Open a pack or call a drop, and check it. If the last call for this offer was cut short, this
     * one completes it, and is not charged.
     * @param {string} offer @param {Call} [call] @returns {Promise<Schemas["Draw"] & Verdict>}
     */
    draw(offer: string, call?: Call): Promise<Schemas["Draw"] & Verdict>;
    /**
     * What a `draw` that was cut short bought, checked, or null if it bought nothing. It never buys.
     * @param {string} offer @param {Call} [call]
     * @returns {Promise<(Schemas["Draw"] & Verdict) | null>}
     */
    recover(offer: string, call?: Call): Promise<(Schemas["Draw"] & Verdict) | null>;
    /** The drops that are still open, newest first. @param {Call} [call] */
    drops(call?: Call): AsyncGenerator<{
        id: string;
        game: string;
        offer: string;
        player_id: string;
        ticket: number;
        price: components["schemas"]["Money"] | null;
        at_ms: number;
        open_until_ms: number | null;
        cards: components["schemas"]["DrawnCard"][];
    }, void, void>;
    /**
     * Claim a card of an open drop, by its index from 0.
     * @param {string} drawId @param {number} index @param {Call} [call]
     */
    claim(drawId: string, index: number, call?: Call): Promise<{
        id: string;
        game: string;
        offer: string;
        player_id: string;
        ticket: number;
        price: components["schemas"]["Money"] | null;
        at_ms: number;
        open_until_ms: number | null;
        cards: components["schemas"]["DrawnCard"][];
    }>;
    /** A pack or a drop, and who got each card. @param {string} drawId @param {Call} [call] */
    find(drawId: string, call?: Call): Promise<{
        id: string;
        game: string;
        offer: string;
        player_id: string;
        ticket: number;
        price: components["schemas"]["Money"] | null;
        at_ms: number;
        open_until_ms: number | null;
        cards: components["schemas"]["DrawnCard"][];
    }>;
    /** A draw's bundle, for `flipledger audit`. @param {string} drawId @param {Call} [call] */
    bundle(drawId: string, call?: Call): Promise<{
        format: "flipledger-draw/1";
        card_set: {
            [key: string]: unknown;
        };
        receipt: string;
        key: string;
        inclusion: components["schemas"]["Inclusion"];
    }>;
    /**
     * Give up some of a currency for what it buys. Returns your balances.
     * @param {string} currency @param {number} amount @param {Call} [call]
     */
    exchange(currency: string, amount: number, call?: Call): Promise<{
        [key: string]: number;
    }>;
    #private;
}
declare type Order = {
    key: string | null;
    ticket: Schemas["Ticket"];
    entropy: string;
    price: Schemas["Money"] | null;
};
/** Runs one piece of work at a time, in the order asked. */
declare class Mutex {
    /** @template T @param {AbortSignal | undefined} signal @param {() => Promise<T>} work */
    run<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T>;
    #private;
}
/**
 * One match as one seat saw it: `heads` by record, and `actions` by prompt. `entropy` names the
 * ticket use that it came of, where that is known.
 * @typedef {object} Evidence
 * @property {number | null} seat
 * @property {string | undefined} entropy
 * @property {Record<string, string>} heads
 * @property {Record<string, unknown>} actions
 */
/** One match: following it, playing it, and checking it when it is over. @template {GameId} G */
export class Table<G extends GameId> {
    /** @param {Session} session @param {Schemas["Match"]} shown @param {string} [entropy] */
    constructor(session: Session, shown: Schemas["Match"], entropy?: string);
    /** @readonly */
    readonly id: string;
    /** The latest that this client has seen. */
    get match(): Match<G>;
    /** Your open decision, if you have one. @returns {Turn<G> | null} */
    get turn(): Turn<G> | null;
    /**
     * Each of your decisions, and then the checks. One that you leave open comes again.
     * @param {Call} [call] @returns {AsyncGenerator<Turn<G>, void, void>}
     */
    turns(call?: Call): AsyncGenerator<Turn<G>, void, void>;
    /**
     * Every event past record `after`, once and in order, and then the checks.
     * @param {Call & { after?: number }} [call] @returns {AsyncGenerator<Update<G>, void, void>}
     */
    updates({ after, ...call }?: Call & {
        after?: number;
    }): AsyncGenerator<Update<G>, void, void>;
    /** Wait for the match to settle, and check it. @param {Call} [call] */
    finish(call?: Call): Promise<Settlement>;
    /** Read the match afresh. That brings you back if you are away. @param {Call} [call] */
    refresh(call?: Call): Promise<Match<G>>;
    /** Let the Keeper play your seat from here. The result stands. @param {Call} [call] */
    handOver(call?: Call): Promise<Match<G>>;
    /** A finished match from the deal on. @param {Call} [call] @returns {Promise<Replay<G>>} */
    replay(call?: Call): Promise<Replay<G>>;
    /** Say that you have seen the replay you owed, so as to play again. @param {Call} [call] */
    watched(call?: Call): Promise<void>;
    #private;
}
/**
 * One match as one seat saw it: `heads` by record, and `actions` by prompt. `entropy` names the
 * ticket use that it came of, where that is known.
 */
declare type Evidence = {
    seat: number | null;
    entropy: string | undefined;
    heads: Record<string, string>;
    actions: Record<string, unknown>;
};
/**
 * @typedef {object} Extras
 * @property {Json} [params]
 * @property {Json} [body]
 * @property {string | undefined} [key] An Idempotency-Key.
 * @property {string} [token] In place of the player's present one.
 * @property {string} [doneIf] The refusal by which a repeat learns that a lost try did the work.
 * @property {boolean} [onlyOnce] It names nothing that would make a repeat safe.
 */
/** @typedef {Call & Extras} Sending */
/**
 * HTTP and the WebSocket. A request is repeated, with the same body, until it has an answer. That
 * is safe because each names what it spends: a ticket, a prompt or an Idempotency-Key.
 */
declare class Transport {
    /** @param {string} url @param {() => string | null} token @param {Settings} settings */
    constructor(url: string, token: () => string | null, { WebSocket, patienceMs, silenceMs }: Settings);
    /** @type {Connection} */
    connection: Connection;
    /** @type {Set<(connection: Connection) => void>} */
    listeners: Set<(connection: Connection) => void>;
    clockOffsetMs: number;
    closing: AbortController;
    url: string;
    /**
     * @template {keyof Routes} R
     * @param {R} route @param {Sending} [sending] @returns {Promise<Answer<R>>}
     */
    send<R extends keyof Routes>(route: R, sending?: Sending): Promise<Answer<R>>;
    /**
     * The items of a list, a page at a time.
     * @template {keyof Routes} R @template T
     * @param {R} route @param {(page: Answer<R>) => T[]} itemsOf @param {Sending} [sending]
     * @returns {AsyncGenerator<T, void, void>}
     */
    each<R extends keyof Routes, T>(route: R, itemsOf: (page: Answer<R>) => T[], sending?: Sending): AsyncGenerator<T, void, void>;
    /** @template {keyof Routes} R @param {R} route @param {Sending} sending */
    pages<R extends keyof Routes>(route: R, sending: Sending): Promise<[Answer<R>, ...Answer<R>[]]>;
    /**
     * Messages without end: from a socket that opens with `greet()` while there is one, and else from
     * `poll`. Whatever breaks a socket is followed by a poll, which does the retrying and refusing.
     * @param {() => Json} greet @param {(waits: boolean) => Promise<Schemas["ServerMessage"][]>} poll
     * @param {Call} call @returns {AsyncGenerator<Schemas["ServerMessage"], void, void>}
     */
    news(greet: () => Json, poll: (waits: boolean) => Promise<Schemas["ServerMessage"][]>, { signal }: Call): AsyncGenerator<Schemas["ServerMessage"], void, void>;
    /** @param {number} ms @param {AbortSignal} [signal] */
    pause(ms: number, signal?: AbortSignal): Promise<void>;
    #private;
}
declare type Extras = {
    params?: Json | undefined;
    body?: Json | undefined;
    /**
     * An Idempotency-Key.
     */
    key?: string | undefined;
    /**
     * In place of the player's present one.
     */
    token?: string | undefined;
    /**
     * The refusal by which a repeat learns that a lost try did the work.
     */
    doneIf?: string | undefined;
    /**
     * It names nothing that would make a repeat safe.
     */
    onlyOnce?: boolean | undefined;
};
declare type Sending = Call & Extras;
export type Schemas = components["schemas"];
export type Json = Record<string, unknown>;
export type GameId = Schemas["Match"]["game"] | (string & {});
/**
 * A game's own schema, or `Else` for a game that the document does not know.
 */
export type Part<G extends string, Name extends string, Else = Json> = G extends unknown ? (`${Capitalize<G>}${Name}` extends infer Key extends keyof Schemas ? Schemas[Key] : Else) : never;
export type Action<G extends GameId> = Part<G, "Action">;
export type Entry<G extends GameId> = Part<G, "Entry">;
export type Options<G extends GameId> = Part<G, "Options">;
export type View<G extends GameId> = Part<G, "View">;
export type GameEvent<G extends GameId> = Part<G, "Event", Json & Omit<Schemas["OpenedEvent"], "type">>;
export type Match<G extends GameId> = Omit<Schemas["Match"], "game" | "options" | "view"> & {
    game: G;
    options: Part<G, "OptionsOutput">;
    view: View<G> | null;
};
/**
 * The events since the last update, up to record `seq`, and the match as it then was.
 */
export type Update<G extends GameId> = {
    seq: number;
    events: GameEvent<G>[];
    match: Match<G>;
};
/**
 * A decision that is yours. It stays bound to its prompt, however the match moves on.
 */
export type Turn<G extends GameId> = {
    kind: string;
    seat: number;
    view: View<G>;
    match: Match<G>;
    prompt: Schemas["Prompt"];
    act: (action: Action<G>, call?: Call) => Promise<Match<G>>;
};
export type Replay<G extends GameId> = {
    match: Match<G>;
    luck: Schemas["Luck"] | null;
    frames: {
        seq: number;
        at_ms: number;
        events: GameEvent<G>[];
        view: View<G>;
    }[];
};
export type Notice = Schemas["MatchFoundMessage" | "ChallengeMessage" | "QueueEndedMessage"];
export type Connection = "connecting" | "online" | "offline";
/**
 * What every call takes last.
 */
export type Call = {
    signal?: AbortSignal | undefined;
    patienceMs?: number | undefined;
};
/**
 * With no `entry` a join brings your saved one, and with no `options` it is Friendly.
 */
export type Joining<G extends GameId> = Call & {
    entry?: Entry<G> | null;
    options?: Options<G>;
};
export type Settings = {
    token?: string | undefined;
    /**
     * The service's verifier key. Without it, the first one seen is pinned.
     */
    key?: string | undefined;
    /**
     * Carries the token, recovery code, key and evidence across reloads.
     */
    storage?: Store | undefined;
    /**
     * With none, the client long-polls.
     */
    WebSocket?: (new (url: string) => any) | null | undefined;
    /**
     * How long a failing call is retried.
     */
    patienceMs?: number | undefined;
    /**
     * How long a quiet connection is believed.
     */
    silenceMs?: number | undefined;
    /**
     * False takes the service's word.
     */
    checks?: boolean | undefined;
};
export type Store = {
    getItem: (key: string) => string | null;
    setItem: (key: string, value: string) => unknown;
    removeItem: (key: string) => unknown;
};
export type Verdict = {
    /**
     * Whether the proof was held to all that you saw and sent.
     */
    checked: boolean;
    unchecked: ("key" | "bundle" | "join" | "stakes" | "entry" | "options" | "replay")[];
    /**
     * The same in a sentence, for a page to show.
     */
    summary: string;
};
export type Receipt = {
    match: string;
    game: string;
    rules_version: number;
    options: Json;
    kinds: Schemas["Seat"]["kind"][];
    players: (string | null)[];
    auto_played: boolean[];
    seq: number;
    head: string;
    result: Omit<Schemas["Result"], "ratings" | "rewards">;
    settled_ms: number;
    ratings: Schemas["RatingChange"][];
    rewards: Schemas["Payout"][];
};
export type Settlement = Verdict & {
    receipt: Receipt;
    note: string;
    bundle: Schemas["Bundle"] | null;
    key: string | null;
};
export type Method = "get" | "post" | "put" | "patch" | "delete";
/**
 * Every operation, under a name such as `GET /v1/me`.
 */
export type Routes = { [R in { [P in keyof paths]: { [M in Method]: paths[P][M] extends undefined ? never : [`${Uppercase<M>} ${P}`, paths[P][M]]; }[Method]; }[keyof paths] as R[0]]: R[1]; };
export type ParamsOf<Op> = (Op extends {
    parameters: {
        path: infer P;
    };
} ? P : unknown) & (Op extends {
    parameters: {
        query?: infer Q extends object;
    };
} ? ([Q] extends [never] ? unknown : Q) : unknown);
/**
 * `params` are the path's and the query's together.
 */
export type Asking<R extends keyof Routes> = Call & ({} extends ParamsOf<Routes[R]> ? {
    params?: ParamsOf<Routes[R]>;
} : {
    params: ParamsOf<Routes[R]>;
}) & (Routes[R] extends {
    requestBody: {
        content: {
            "application/json": infer B;
        };
    };
} ? {
    body: B;
} : Routes[R] extends {
    requestBody?: {
        content: {
            "application/json": infer B;
        };
    };
} ? {
    body?: unknown extends B ? never : B;
} : unknown);
export type Answer<R extends keyof Routes> = Routes[R] extends {
    responses: infer All;
} ? (All[keyof All & (200 | 201)] extends infer Ok ? ([Ok] extends [never] ? undefined : Ok extends {
    content: {
        "application/octet-stream": unknown;
    };
} ? Uint8Array : Ok extends {
    content: infer C;
} ? C[keyof C] : never) : never) : never;
/** @import { Joiner } from "./joining.js" */
/** @import { Call, GameId, Schemas } from "./types.js" */
/**
 * A place in the queue. It lapses after 30 s in which you neither wait nor call.
 * @template {GameId} G
 */
export class Queued<G extends GameId> {
    /** @param {Joiner<G>} joiner @param {Schemas["QueuePlace"]} place @param {string} [entropy] */
    constructor(joiner: Joiner<G>, place: Schemas["QueuePlace"], entropy?: string);
    place: {
        status: "matched" | "none" | "waiting";
        match_id: string | null;
        options: components["schemas"]["Options"] | null;
        keeper_offered: boolean;
        keeper_offer_ms: number | null;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        now_ms: number;
    };
    /** Wait for a person, however long that takes. @param {Call} [call] */
    wait(call?: Call): Promise<Table<G>>;
    /** Wait for a person, or return null as soon as the Keeper is offered. @param {Call} [call] */
    waitForKeeper(call?: Call): Promise<Table<G> | null>;
    /**
     * Take the Keeper's offer. If a person was found first, the table is theirs.
     * @param {Call & Schemas["KeeperTerms"]} [terms]
     */
    playKeeper({ stakes, ...call }?: Call & Schemas["KeeperTerms"]): Promise<Table<G>>;
    /** Stop waiting. If it is too late for that, here is your table. @param {Call} [call] */
    leave(call?: Call): Promise<Table<G> | null>;
    #private;
}
/** Your seat at a challenge. Whoever has its `id` can accept. @template {GameId} G */
export class Invitation<G extends GameId> {
    /** @param {Joiner<G>} joiner @param {Schemas["Challenge"]} challenge @param {string} [entropy] */
    constructor(joiner: Joiner<G>, challenge: Schemas["Challenge"], entropy?: string);
    /** @readonly */
    readonly id: string;
    challenge: {
        id: string;
        game: "battler";
        options: components["schemas"]["BattlerOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "conquer";
        options: components["schemas"]["ConquerOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "heroes";
        options: components["schemas"]["HeroesOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "singularity";
        options: components["schemas"]["SingularityOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    } | {
        id: string;
        game: "trio";
        options: components["schemas"]["TrioOptionsOutput"];
        from: string;
        from_name: string;
        from_tag: string | null;
        to: string | null;
        invited: string[];
        declined: string[];
        seats: number;
        seated: components["schemas"]["Sitter"][];
        rematch_of: string | null;
        status: "accepted" | "cancelled" | "declined" | "expired" | "open";
        expires_ms: number;
        match_id: string | null;
        version: number;
        unrated: ("daily_limit" | "gain_limit" | "options") | null;
        reference: string | null;
    };
    /**
     * Wait for the deal. `onChange` hears of those who sit down, move, leave or decline meanwhile.
     * @param {Call & { onChange?: (challenge: Schemas["Challenge"]) => void }} [call]
     */
    wait({ onChange, ...call }?: Call & {
        onChange?: (challenge: Schemas["Challenge"]) => void;
    }): Promise<Table<G>>;
    /** Deal your challenge now, with the AI in the empty seats. @param {Call} [call] */
    start(call?: Call): Promise<Table<G>>;
    /**
     * Cancel your challenge, or leave another's. If it is too late, here is your table.
     * @param {Call} [call]
     */
    leave(call?: Call): Promise<Table<G> | null>;
    #private;
}
export {};
