export * from "./types.js";
export * from "./generated/functions.js";
export { Crowd, type Order, type Query } from "./crowd.js";
export { Prepared } from "./shapes.js";
export { Walls } from "./walls.js";
export { Zones, type Zone, type ZoneEvent } from "./zones.js";
