import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as D,b as T,c as L,f as j,i as A,m as G,n as I,o as W,p as Y}from"./chunk-2L6BHBS5.js";import{a as _}from"./chunk-GPLIVGDO.js";import{q as M,r as S,s as E}from"./chunk-B7LPXJ3F.js";
import{d as k,e as w,i as O}from"./chunk-JQVSOES3.js";import{e as v,h as a}from"./chunk-TVE5SGZT.js";import{b as me,d as oe}from"./chunk-EOWDN356.js";var N=me((be,R)=>{var B=process||{},F=B.argv||[],$=B.env||{},se=!($.NO_COLOR||F.includes("--no-color"))&&(!!$.FORCE_COLOR||F.includes("--color")||B.platform==="win32"||(B.stdout||{}).isTTY&&$.TERM!=="\
dumb"||!!$.CI),ie=(t,e,g=t)=>o=>{let c=""+o,b=c.indexOf(e,t.length);return~b?t+ne(c,e,g,b)+e:t+c+e},ne=(t,e,g,o)=>{let c="",b=0;do c+=t.substring(b,o)+g,b=o+e.length,o=t.indexOf(e,b);while(~o);return c+
t.substring(b)},H=(t=se)=>{let e=t?ie:()=>String;return{isColorSupported:t,reset:e("\x1B[0m","\x1B[0m"),bold:e("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:e("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:e(
"\x1B[3m","\x1B[23m"),underline:e("\x1B[4m","\x1B[24m"),inverse:e("\x1B[7m","\x1B[27m"),hidden:e("\x1B[8m","\x1B[28m"),strikethrough:e("\x1B[9m","\x1B[29m"),black:e("\x1B[30m","\x1B[39m"),red:e("\x1B[31m",
"\x1B[39m"),green:e("\x1B[32m","\x1B[39m"),yellow:e("\x1B[33m","\x1B[39m"),blue:e("\x1B[34m","\x1B[39m"),magenta:e("\x1B[35m","\x1B[39m"),cyan:e("\x1B[36m","\x1B[39m"),white:e("\x1B[37m","\x1B[39m"),gray:e(
"\x1B[90m","\x1B[39m"),bgBlack:e("\x1B[40m","\x1B[49m"),bgRed:e("\x1B[41m","\x1B[49m"),bgGreen:e("\x1B[42m","\x1B[49m"),bgYellow:e("\x1B[43m","\x1B[49m"),bgBlue:e("\x1B[44m","\x1B[49m"),bgMagenta:e("\x1B\
[45m","\x1B[49m"),bgCyan:e("\x1B[46m","\x1B[49m"),bgWhite:e("\x1B[47m","\x1B[49m"),blackBright:e("\x1B[90m","\x1B[39m"),redBright:e("\x1B[91m","\x1B[39m"),greenBright:e("\x1B[92m","\x1B[39m"),yellowBright:e(
"\x1B[93m","\x1B[39m"),blueBright:e("\x1B[94m","\x1B[39m"),magentaBright:e("\x1B[95m","\x1B[39m"),cyanBright:e("\x1B[96m","\x1B[39m"),whiteBright:e("\x1B[97m","\x1B[39m"),bgBlackBright:e("\x1B[100m","\
\x1B[49m"),bgRedBright:e("\x1B[101m","\x1B[49m"),bgGreenBright:e("\x1B[102m","\x1B[49m"),bgYellowBright:e("\x1B[103m","\x1B[49m"),bgBlueBright:e("\x1B[104m","\x1B[49m"),bgMagentaBright:e("\x1B[105m","\
\x1B[49m"),bgCyanBright:e("\x1B[106m","\x1B[49m"),bgWhiteBright:e("\x1B[107m","\x1B[49m")}};R.exports=H();R.exports.createColors=H});var P=oe(N(),1);function ue(t,e=!1){let{bold:g,dim:o,green:c,red:b,yellow:u}=P.default.createColors(e),p={pass:c("\u2713"),fail:b("\u2717"),inconclusive:u("?"),accepted:o("\u2013"),ungated:o("\u2013")},{summaries:K,failureGroups:U,
verdict:V}=_(t),f=m=>a(O(m)),r=[];for(let[m,{cases:h,distinctOutcome:s}]of K){let i=t.hashers[m],d=i.cases.reduce((n,{id:l})=>Math.max(n,l.length),16),x=(n,l,C)=>`  ${n} ${a(l).padEnd(d)}  ${C}`,y=n=>n.
map(l=>l.padStart(6)).join("  ");r.push(`${g(a([m,i.version??[]].flat().join(" ")))} ${o(`(${W(i)})`)}`),i.cases.length>0&&r.push(o(x(" ","",y(["mean","min","match"]))));for(let{id:n,mean:l,min:C,matchRate:Z,
outcome:ee,limits:te}of h){let re=y([l,C,Z].map(v));r.push(x(p[ee],n,`${re}  ${o(a(te))}`))}for(let n of i.curves)r.push(x(p[n.outcome],n.id,`${Y(n)}  ${S(n)}`));r.push(x(p[s],"different images",M(i)),
"")}for(let[m,h]of j(t.hashers)){let{advice:s}=h.distinct;if(r.push(f(D(m,h))),s.threshold===void 0||s.recall===void 0)continue;let i=w`matches ${v(s.recall)} of copies and would miss ${T(s)}`,d=k(`th\
reshold: ${s.threshold}`);r.push(o(`  ${f(L(s,w`${d} ${i}`))}`))}r.at(-1)&&r.push("");for(let m of t.comparisons){let h=G(m).filter(({id:s,verdict:i})=>s===void 0||i!=="unclear");r.push(f(E(m,t)));for(let{
id:s="overall",figure:i,text:d,verdict:x}of h)r.push(`  ${a(s)}, ${i}: ${d} ${(x==="worse"?b:o)(A[x])}`)}r.at(-1)&&r.push("");let q=t.baseline?I(t.baseline).map(O):[];for(let m of[...q,...t.notices])r.
push(`${u("note")} ${a(m)}`);for(let{message:m}of t.accepted)r.push(`${u("accepted")} ${a(m)}`);for(let{message:m}of t.failures)r.push(`${p.fail} ${a(m)}`);for(let{advice:m}of U)m&&r.push(o(f(m)));r.at(
-1)&&r.push("");let{outcome:z,headline:J,scope:Q}=V,X={pass:c("PASS"),fail:b("FAIL"),ungated:u("UNCHECKED")}[z];return`${[...r,`${g(X)}: ${J}. ${f(Q)}`].join(`
`)}
`}export{ue as a};
