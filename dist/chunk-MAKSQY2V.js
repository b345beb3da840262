import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a}from"./chunk-CVY7FXWA.js";import"./chunk-L5Z5JW24.js";import"./chunk-EOWDN356.js";export{a as openGit};
