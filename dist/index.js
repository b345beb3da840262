import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{b,d as c,e as f,f as g,g as h,h as i,i as j,j as k}from"./chunk-M3LGUSZA.js";import"./chunk-5R7Z67OB.js";import{d,f as e}from"./chunk-TC5PRSVX.js";import{a}from"./chunk-WVZM2F5N.js";
import"./chunk-EOWDN356.js";export{a as HashproofError,f as SpecError,i as compare,d as formatHash,h as hashImages,g as openHasher,b as renderMarkdown,c as renderTerminal,j as run,e as similarity,k as transformImage};
