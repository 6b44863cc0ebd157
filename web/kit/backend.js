// Where the library runs. scripts/site puts site/backend.js in its place.
export * from "./server.js";
