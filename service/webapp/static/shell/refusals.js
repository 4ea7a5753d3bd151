// What a player is told for each refusal's `code`. The service's own `detail` is for developers.

/** For a code that is not listed, such as one of a game that was installed later. */
export const ANY_REFUSAL = "That did not work. Please try again, or try something else.";

const OUT_OF_DATE = "This page is out of date. Load it again.";
const MOVED_ON = "The match has moved on. Look again, and make your move.";

const ACCOUNTS = {
  already_linked: "These cards belong to another login already.",
  bad_signature: "We could not check that it is really you. Please try again.",
  endorsement_required: "That needs your secret code. Sign in with it here first.",
  invalid_jwt: "That login did not work, or took too long. Please log in again.",
  invalid_name: "That name will not work. Use 1 to 40 letters that everybody can see.",
  invalid_nonce: "Signing in took too long. Please try again.",
  invalid_tag: "A tag is # and six letters or numbers, like #7KD4MX.",
  invalid_token: "This browser is no longer signed in. Load the page again.",
  key_taken: "That secret code is somebody else's. Make a new one.",
  login_off: "You cannot log in that way here.",
  login_required: "That player logs in with the game's own login now, and not with a code.",
  login_taken: "That login has a player already, so these cards cannot join it.",
  name_offensive: "That name might upset somebody. Please pick another.",
  name_reserved: "That name looks like one of the game's own. Please pick another.",
  own_account: "You cannot block or report yourself.",
  signature_required: "Is it really you? Sign in on this device first, and then try again.",
  signup_off: "This service does not take new players here.",
  suspended: "You cannot play just now. Load the page again to see why.",
  token_required: "Pick a name or sign in first.",
  too_many_blocks: "You cannot block any more players. Unblock somebody first.",
  too_many_reports: "That is all the reports for today. You can still block them.",
  unknown_code:
    "Nobody here has that code. If you made a newer one, use that. A code that we sent you works only once, for a day.",
  wrong_address: "You cannot sign in at this address. Open the game at its usual one.",
  wrong_login: "That login is not this player's. Please log in again.",
  wrong_role: "You are not allowed to do that.",
};

const ADDRESSES = {
  not_found: "There is nothing at this address.",
  unknown_campaign: "This game has no realm.",
  unknown_card_set: "Those cards cannot be found. Load the page again.",
  unknown_challenge: "There is no such invitation. Check the link.",
  unknown_copy: "There is no such card. Check the link.",
  unknown_draw: "There is no such pack or drop. Check the link.",
  unknown_game: "That game is not played here.",
  unknown_match: "There is no such match. Check the link.",
  unknown_player: "There is no such player.",
  unknown_rules_version: "The rules have no such version.",
};

const JOINS = {
  blocked: "You cannot play with somebody here, because one of you has blocked the other.",
  campaign_is_solo: "Your realm is only for you. Make a table outside it to play with friends.",
  challenge_accepted: "Somebody else took this invitation first.",
  challenge_cancelled: "This invitation was taken back.",
  challenge_declined: "The answer to this invitation was no.",
  challenge_expired: "This invitation ran out of time. Ask for a new one.",
  gain_limit:
    "You have had lots of cards from friends and other people's drops today. " +
    "Try again tomorrow, or use “Find a rival”.",
  invalid_options: "Those rules do not go together. Change one, and try again.",
  just_declined: "They have just said no. Wait a few minutes before you ask again.",
  keeper_not_offered: "The Keeper is not ready yet. Wait a little longer.",
  keeps_limit: "That is all the Keeps against the house for today. Friendly is still open.",
  keeps_needs_everyone: "A table for Keeps needs a person in every seat.",
  keeps_paused: "Keeps is paused just now. Friendly is still open.",
  match_open: "You have a match to finish first.",
  no_rival: "Only two people can have a rematch.",
  not_invitable: "You cannot play with them just now.",
  not_queued: "You are not in the queue any more. Look for a rival again.",
  not_your_challenge: "This invitation is for somebody else.",
  options_differ: "Your rival wants to play by other rules. Look at their invitation.",
  own_challenge: "You cannot play against yourself. Send the link to a friend.",
  rated_challenges_off: "Invitations cannot be rated here. Choose “Not rated”, or find a rival.",
  rename_too_soon: "You cannot change your name again so soon. Try another day.",
  replay_pending: "Watch the replay of your last match first.",
  rival_absent: "Your rival is not here just now. Ask them to open the game, then try again.",
  rival_unready: "Somebody here has to change their cards first. Tell them, and try again.",
  seat_taken: "Somebody has just taken that seat.",
  signature_expired: "That took too long. Please try again.",
  terms_not_signed: OUT_OF_DATE,
  ticket_spent: "You have just done that in another window. Load this page again.",
  ticket_unknown: OUT_OF_DATE,
};

const TOURNAMENTS = {
  entries_closed: "It is too late to enter this tournament.",
  tournament_full: "This tournament is full. If somebody leaves, you can enter.",
  tournament_over: "This tournament is over.",
  unknown_entrant: "You have not entered this tournament.",
  unknown_season: "This game has no such season. Check the link.",
  unknown_tournament: "There is no such tournament. Check the link.",
};

const ENTRIES = {
  cards_not_owned: "Some of those cards are not yours now. Take them out, and pick others.",
  deck_size: "A deck needs exactly ten cards.",
  invalid_entry: "What you bring does not fit the game any more. Choose it again, and save it.",
  over_budget: "Your skills cost too much. Take one off.",
  repeated_skill: "You can have each skill only once.",
  spellbook_copies: "Your spellbook has too many of one card.",
  spellbook_elements: "The elements in your spellbook do not add up. Change their shares.",
  spellbook_legendaries: "Your spellbook has too many legendary cards.",
  spellbook_numbers: "Your spellbook needs more number cards.",
  spellbook_size: "Your spellbook has too many cards, or too few.",
  team_size: "A team needs three cards.",
  too_many_copies: "You have too many of one card. Swap one for another.",
  unknown_card: "One of your cards has left the game. Pick another in its place.",
  unknown_skill: "One of your skills has left the game. Pick another on your wizard's page.",
  unknown_wizard: "Your wizard has left the game. Pick another.",
};

const REALM = {
  core_choice: "First choose a core to let go.",
  place_closed: "That table is not open just now. Pick another.",
  practice_is_solo: "A practice table is only for you.",
  realm_sets_terms: "The realm chooses the rules for its own tables.",
  unknown_core: OUT_OF_DATE,
  unknown_place: OUT_OF_DATE,
};

const MATCHES = {
  match_damaged: "Something is wrong with this match, so it cannot be played through.",
  match_ended: "This match has ended already.",
  match_not_over: "This match is not over yet.",
  match_not_settled: "This match has no result yet. Come back later.",
  match_over: "This match is over.",
  match_stopped: "This match has been stopped, so it takes no more moves.",
  match_too_long: "This match has gone on too long. Let the Keeper finish it.",
  not_quarantined: "This match is not on hold any more.",
  not_your_match: "Only the people who played this match can do that.",
  not_your_prompt: "It is not your turn.",
  prompt_answered: "You have made that move already, perhaps in another window.",
  prompt_expired: "Time ran out for that move.",
  too_many_watched: "You are watching too many matches. Close one first.",
  unknown_prompt: MOVED_ON,
  wrong_phase: MOVED_ON,
};

const MOVES = {
  card_not_held: "That card is not in your hand.",
  consumable_not_held: "You do not have that any more.",
  illegal_action: "That move is not allowed just now. Try another.",
  illegal_answer: "That cannot answer this attack.",
  illegal_arrange: "Every card needs a place of its own.",
  illegal_attack: "You cannot attack that card.",
  illegal_cast: "That card cannot be cast just now. Pick another, or draw.",
  illegal_choice: "That needs another choice. Pick the card again.",
  illegal_draw: "You cannot draw a card just now.",
  illegal_flip: "You cannot flip that card.",
  illegal_partial: MOVED_ON,
  illegal_pick: "You cannot pick that card.",
  illegal_play: "That cannot be played just now. Pick a lit card.",
  illegal_reveal: "That card cannot be revealed just now.",
  illegal_sale: "You cannot sell that card.",
  illegal_set: "The cards of a set must all have the same number.",
  illegal_switch: "Swap a card that is showing with a secret one.",
  illegal_target: "That card is out of reach. Pick a lit one.",
  invalid_action: "That move is not allowed just now. Try another.",
  must_cast_or_draw: "Cast a card or draw one first.",
  power_not_ready: "That power is not ready yet.",
};

const SHOP = {
  already_claimed: "Just too late! That card has gone.",
  balance_too_low: "You do not have enough for that yet.",
  drop_closed: "Just too late! That drop is over.",
  offer_not_ready: "That one is not ready yet. Come back later.",
  unknown_currency: OUT_OF_DATE,
  unknown_offer: OUT_OF_DATE,
};

const SERVICE = {
  body_too_large: "That is too long. Make it shorter.",
  in_maintenance: "The service is having a break. Try again in a little while.",
  internal_error: "Something went wrong, and it was not your fault. Please try again.",
  invalid_body: "Something that you typed or chose will not work. Change it, and try again.",
  invalid_parameter: "Something in this address is wrong. Check the link.",
  invalid_query: "Something that you typed will not work. Check it, and try again.",
  no_alarm: "That alarm is over already.",
};

export const REFUSALS = {
  ...ACCOUNTS,
  ...ADDRESSES,
  ...JOINS,
  ...TOURNAMENTS,
  ...ENTRIES,
  ...REALM,
  ...MATCHES,
  ...MOVES,
  ...SHOP,
  ...SERVICE,
};
