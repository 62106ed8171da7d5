// The JSON of the types in quests. Generated; do not edit.

export interface Typed<T, Name extends string = string> {
    $typeName: Name;
    $context: T;
}

export type game_Rarity = "Common" | "Rare" | number;

export interface game_Goal {
    /** Shown in the journal, as in quests/*\/intro. */
    "text"?: string;
}

export interface game_Reach {
    /** Shown in the journal, as in quests/*\/intro. */
    "text"?: string;
    "place"?: Array<number>;
}

/** Something for the player to do. */
export interface game_Quest {
    "title": string;
    "minutes"?: number | null;
    "goals"?: Array<Typed<game_Goal & Record<string, unknown>> | null>;
    "loot"?: Record<string, game_Rarity> | Array<[string, game_Rarity]>;
    "giver"?: Typed<number, "i32"> | Typed<string, "string">;
}
