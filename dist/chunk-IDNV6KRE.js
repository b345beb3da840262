import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c}from"./chunk-I5SMBYGR.js";import"./chunk-RIQ4M3MM.js";import"./chunk-EOWDN356.js";export{a as openGit,c as settingsAsArgs,b as trustRepository};
