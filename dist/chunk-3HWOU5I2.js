import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{c as M,d as D,e as I,f as L,g as N,k as j,l as G}from"./chunk-XDBHR467.js";import{c as E,e as T}from"./chunk-KKLGU4K5.js";import{q as y,r as k,s as S}from"./chunk-KQSZJJDJ.js";
import{i as v}from"./chunk-JQVSOES3.js";import{e as R,h as x}from"./chunk-TVE5SGZT.js";import{b as ee,d as re}from"./chunk-EOWDN356.js";var _=ee((ie,O)=>{var $=process||{},W=$.argv||[],d=$.env||{},me=!(d.NO_COLOR||W.includes("--no-color"))&&(!!d.FORCE_COLOR||W.includes("--color")||$.platform==="win32"||($.stdout||{}).isTTY&&d.TERM!=="\
dumb"||!!d.CI),te=(r,e,f=r)=>o=>{let n=""+o,s=n.indexOf(e,r.length);return~s?r+oe(n,e,f,s)+e:r+n+e},oe=(r,e,f,o)=>{let n="",s=0;do n+=r.substring(s,o)+f,s=o+e.length,o=r.indexOf(e,s);while(~o);return n+
r.substring(s)},Y=(r=me)=>{let e=r?te:()=>String;return{isColorSupported:r,reset:e("\x1B[0m","\x1B[0m"),bold:e("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:e("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:e(
"\x1B[3m","\x1B[23m"),underline:e("\x1B[4m","\x1B[24m"),inverse:e("\x1B[7m","\x1B[27m"),hidden:e("\x1B[8m","\x1B[28m"),strikethrough:e("\x1B[9m","\x1B[29m"),black:e("\x1B[30m","\x1B[39m"),red:e("\x1B[31m",
"\x1B[39m"),green:e("\x1B[32m","\x1B[39m"),yellow:e("\x1B[33m","\x1B[39m"),blue:e("\x1B[34m","\x1B[39m"),magenta:e("\x1B[35m","\x1B[39m"),cyan:e("\x1B[36m","\x1B[39m"),white:e("\x1B[37m","\x1B[39m"),gray:e(
"\x1B[90m","\x1B[39m"),bgBlack:e("\x1B[40m","\x1B[49m"),bgRed:e("\x1B[41m","\x1B[49m"),bgGreen:e("\x1B[42m","\x1B[49m"),bgYellow:e("\x1B[43m","\x1B[49m"),bgBlue:e("\x1B[44m","\x1B[49m"),bgMagenta:e("\x1B\
[45m","\x1B[49m"),bgCyan:e("\x1B[46m","\x1B[49m"),bgWhite:e("\x1B[47m","\x1B[49m"),blackBright:e("\x1B[90m","\x1B[39m"),redBright:e("\x1B[91m","\x1B[39m"),greenBright:e("\x1B[92m","\x1B[39m"),yellowBright:e(
"\x1B[93m","\x1B[39m"),blueBright:e("\x1B[94m","\x1B[39m"),magentaBright:e("\x1B[95m","\x1B[39m"),cyanBright:e("\x1B[96m","\x1B[39m"),whiteBright:e("\x1B[97m","\x1B[39m"),bgBlackBright:e("\x1B[100m","\
\x1B[49m"),bgRedBright:e("\x1B[101m","\x1B[49m"),bgGreenBright:e("\x1B[102m","\x1B[49m"),bgYellowBright:e("\x1B[103m","\x1B[49m"),bgBlueBright:e("\x1B[104m","\x1B[49m"),bgMagentaBright:e("\x1B[105m","\
\x1B[49m"),bgCyanBright:e("\x1B[106m","\x1B[49m"),bgWhiteBright:e("\x1B[107m","\x1B[49m")}};O.exports=Y();O.exports.createColors=Y});var A=re(_(),1);function he(r,e=!1){let{bold:f,dim:o,green:n,red:s,yellow:h}=A.default.createColors(e),u={pass:n("\u2713"),fail:s("\u2717"),inconclusive:h("?"),accepted:o("\u2013"),ungated:o("\u2013")},{summaries:F,failureGroups:H,
verdict:P}=T(r),p=t=>x(v(t)),m=[];for(let[t,{cases:l,distinctOutcome:a}]of F){let b=r.hashers[t],B=b.cases.reduce((i,{id:g})=>Math.max(i,g.length),16),c=(i,g,C)=>`  ${i} ${x(g).padEnd(B)}  ${C}`,w=i=>i.
map(g=>g.padStart(6)).join("  ");m.push(`${f(x([t,b.version??[]].flat().join(" ")))} ${o(`(${I(b)})`)}`),b.cases.length>0&&m.push(o(c(" ","",w(["mean","min","match"]))));for(let{id:i,mean:g,min:C,matchRate:J,
outcome:Q,limits:X}of l){let Z=w([g,C,J].map(R));m.push(c(u[Q],i,`${Z}  ${o(x(X))}`))}for(let i of b.curves)m.push(c(u[i.outcome],i.id,`${L(i)}  ${k(i)}`));m.push(c(u[a],"different images",y(b)),"")}for(let[
t,l]of j(r.hashers)){let a=G(t,l);m.push(p(N(t,l))),a&&m.push(o(`  ${p(a.sentence)}`))}m.at(-1)&&m.push("");for(let t of r.comparisons){let l=M(t).filter(({id:a,verdict:b})=>a===void 0||b!=="unclear");
m.push(p(S(t,r)));for(let{id:a="overall",figure:b,text:B,verdict:c}of l)m.push(`  ${x(a)}, ${b}: ${B} ${(c==="worse"?s:o)(E[c])}`)}m.at(-1)&&m.push("");let U=r.baseline?D(r.baseline).map(v):[];for(let t of[
...U,...r.notices])m.push(`${h("note")} ${x(t)}`);for(let{message:t}of r.accepted)m.push(`${h("accepted")} ${x(t)}`);for(let{message:t}of r.failures)m.push(`${u.fail} ${x(t)}`);for(let{advice:t}of H)t&&
m.push(o(p(t)));m.at(-1)&&m.push("");let{outcome:V,headline:K,scope:q}=P,z={pass:n("PASS"),fail:s("FAIL"),ungated:h("UNCHECKED"),inconclusive:h("INCONCLUSIVE")}[V];return`${[...m,`${f(z)}: ${K}. ${p(q)}`].
join(`
`)}
`}export{he as a};
