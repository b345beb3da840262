import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c}from"./chunk-R6D25UMB.js";import"./chunk-WCDVIEFT.js";import"./chunk-EOWDN356.js";export{a as openGit,c as settingsAsArgs,b as trustRepository};
