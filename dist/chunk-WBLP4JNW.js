import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c}from"./chunk-IGLTL4TW.js";import"./chunk-IRU67M2C.js";import"./chunk-TVE5SGZT.js";import"./chunk-EOWDN356.js";export{a as openGit,c as settingsAsArgs,b as trustRepository};
