import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{Z as n,b as i,e as a}from"./chunk-MPTNRIGI.js";import{t as o}from"./chunk-2YCM2K3L.js";var m=[[/\bfixtures?\b/i,"A fixture is one of the test images."],[/\bcases?\b/i,"A case is one edit at one strength."],[/\bgated\b/i,"Not gated means measured, but held to no limit."],[/\bseparation\b/i,
"Separation is how much more similar copies are than different images."],[/\brecall\b/i,"Recall is the share of copies that are found."],[/\bAUC\b/,"AUC is the chance that a copy scores above a pair o\
f different images."],[/\bequal.error\b/i,"The equal-error rate is where the shares of missed copies and of false matches meet."],[/µAP/,"\xB5AP is the average share of true copies among the best-scorin\
g pairs."]],f=/\\.|`[^`\n]*`|<code>.*?<\/code>|"[^"\n]*"/g;function l(){let e=new Set(m);return r=>{let c=r.replace(f,""),s=[...e].filter(([t])=>t.test(c));for(let t of s)e.delete(t);return s.map(([,t])=>t).
join(" ")}}function b(e){return`${i(e).words.prefix}${a(e)}, matches from ${n(e)}`}function g({points:e}){return e.map(({matchRate:r})=>"\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"[o(Math.floor(r*7),0,7)]).
join("")}export{b as a,g as b,l as c};
