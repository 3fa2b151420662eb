// What the device keeps.

/** The game that Play deals. `wanted` is the table size that was last chosen for any game. */
interface Setup {
  variant: string;
  players: number;
  wanted: number;
  level: string;
}

/** `helped` counts the games with hints, and `hinted` the wins among them. */
interface Stats {
  played: number;
  helped: number;
  won: number;
  hinted: number;
  best: number;
  streak: number;
}

/** What is kept of a finished game, by its id. One with a `streak` stands for many games. */
interface Result extends Partial<Stats> {
  id: string;
  /** When it was first seen to end, in milliseconds. */
  at?: number;
  /** The kind of table whose stats it is in, such as `pond/4/friends`. */
  table?: string;
  /** The opponents', if they were all computers of one level. */
  level?: string;
  lost?: boolean;
  clues?: { used?: number; total?: number };
  /** It is a first try at this day's deal. `best` is its books, and `par` the expert's. */
  day?: string;
  par?: number;
  /** If the device was passed round. */
  people?: Relative[];
  /** It is counted in a result that stands for many games. */
  inTotals?: boolean;
  /** Nothing more is added to it, as after a reset. */
  isFinal?: boolean;
}

/** One game's bar in the trend. */
interface ClueScore {
  used: number;
  total: number;
  hinted: boolean;
}

/** A game as the device last saw it. */
interface Summary {
  variant: string;
  status: string;
  version: number;
  friends: string[];
  /** The first friend's. */
  animal?: string;
  myTurn: boolean;
  /** Mine, then the best of the others. */
  score: number[];
  pictures?: boolean;
  /** When it was last seen to change, in milliseconds. */
  at?: number;
}

/** A game in which this device holds seats. The first token is its owner's. */
interface MyGame {
  id: string;
  tokens: string[];
  /** If it is passed round: the seat of each token. */
  seats?: number[];
  /** The owner's name and animal when they sat down. */
  who?: { name: string | null; avatar: string | null };
  /** By seat, the ranks that are not to be laid down. */
  keep?: Record<number, Rank[]>;
  /** Leave has been tapped, and has not yet arrived. */
  leaving?: boolean;
  /** That Leave is for good. */
  givingUp?: boolean;
  /** It is only for this game, which has not been dealt. */
  sittingOut?: boolean;
  /** The id that all the games of its group share. */
  group?: string;
  commitment?: string;
  /** The `seq` of the last event that was shown. */
  seen?: number;
  summary?: Summary;
  hinted?: boolean;
  /** It is played in pictures, though the server does not know it as such a game. */
  pictures?: boolean;
  /** The day whose deal this is, such as `2030-01-31`. */
  daily?: string;
  /** That deal had not been tried before. */
  firstTry?: boolean;
  /** Its result was seen, or it was put away, so it is not listed. */
  closed?: boolean;
}

/** A group with members at this device. The first token is its owner's. */
interface MyGroup {
  id: string;
  tokens: string[];
  /** The other members, as the device last saw them. */
  people?: { name: string; avatar: string | null }[];
  /** Null if that game is lost. */
  newest?: { id: string; status: string; version: number } | null;
  /** The id of the game that was the newest when the group was put away. */
  putAway?: string;
}

/** `kind` is "me", "here", "invited" or a computer's level. */
interface SeatPlan {
  kind: string;
  name: string;
  avatar: string;
}

/** Someone who has played on this device while it was passed round. */
interface Relative {
  name: string;
  avatar: string;
  wins: number;
}

interface Family {
  /** Where the others were at the last table that was set. */
  where: "here" | "invited";
  /** The last table that was set for this device. */
  seats: SeatPlan[];
}

/** How well a word is known, as of its last game. */
interface KnownWord {
  id: string;
  strength: NonNullable<Game["practice"]>["words"][number]["strength"];
  updatedAt: number;
}

interface Saved {
  /** See device/words.js. */
  words?: unknown;
  family?: Family;
  /** See device/lessons.js. */
  lessons?: unknown;
  format: number;
  settings: typeof import("../frontend/js/device/format.js").SETTINGS;
  setup: Setup;
  /** By game: its own table size, or 0, and its house rules. */
  tables: Record<string, { players: number; rules: HouseRules; local?: boolean }>;
  games: MyGame[];
  /** See device/groups.js. The one last played in is last. */
  groups?: unknown;
  /** See device/results.js. */
  results?: unknown;
  /** Differs after each change to the results, which tells other tabs to read them again. */
  resultsChanged?: number;
  /** The last days whose deal was tried. */
  dailies?: unknown;
  /** The kinds of thing for which the browser has been asked to keep our storage. */
  askedToKeep: string[];
}
