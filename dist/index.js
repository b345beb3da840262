import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{A as v,a as e,b as f,c as g,e as h,i,k as j,l as k,m as l,o as m,p as n,q as o,t as p,u as q,v as r,w as s,y as t,z as u}from"./chunk-UHALTIL3.js";import"./chunk-I65FV7IU.js";import"./chunk-CVY7FXWA.js";
import{l as d}from"./chunk-TZFMUT24.js";import"./chunk-ZJ5SS3NT.js";import"./chunk-VOE6FGZK.js";import"./chunk-32ZA2SSI.js";import"./chunk-HOPEJS5N.js";import"./chunk-YRSGTKHT.js";
import"./chunk-RVJMEL3M.js";import"./chunk-USTHIBP3.js";import"./chunk-7L6L4LZ6.js";import{e as b,g as c}from"./chunk-L2OIEAEB.js";import"./chunk-D6LVVMMW.js";import{a}from"./chunk-L5Z5JW24.js";
import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,l as SpecError,o as compare,u as describeShard,b as formatHash,n as hashImages,g as importNeuralHash,r as init,s as merge,m as openHasher,e as readHistory,d as readResults,f as recordRun,
p as renderHtml,h as renderJUnit,i as renderMarkdown,j as renderTerminal,k as renderTrend,q as run,t as runShard,c as similarity,v as transformImage};
