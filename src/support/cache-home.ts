import envPaths from "env-paths";

/** hashproof's folder in the user's cache, such as ~/.cache/hashproof. */
export const CACHE_HOME = envPaths("hashproof", { suffix: "" }).cache;
