import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{f as r}from"./chunk-PTRDDGIT.js";import{stripVTControlCharacters as c}from"node:util";var T=4e3,p=20,A=200,E=/TOKEN|SECRET|PASSW|CREDENTIAL|(^|_)KEY$/i,f=/\nIts (stderr|output) ends:(\n {2}\| .*)*/g;function m(o,s){let t=c(s).trim();if(!t)return"";for(let[n,e=""]of Object.entries(process.
env))E.test(n)&&e.length>=8&&(t=t.replaceAll(e,"***"));let i=t.split(/\r?\n/).slice(-p);return`
Its ${o} ends:
${i.map(n=>`  | ${r(n)}`).join(`
`)}`}export{T as a,A as b,f as c,m as d};
