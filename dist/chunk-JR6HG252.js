import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as V,b as W,c as Z}from"./chunk-5R7OOB5F.js";import{d as P,e as j,h as D,i as _,j as F,k as G,l as U,m as Y,n as H,r as X,s as z,u as K,v as q,w as J,z as Q}from"./chunk-KJKAKWDL.js";
import{H as N,r as v,s as A,u as I}from"./chunk-MPTNRIGI.js";import{a as k}from"./chunk-2YCM2K3L.js";import{b as R,e as L,j as T}from"./chunk-IRU67M2C.js";import{e as E,h as $}from"./chunk-TVE5SGZT.js";
import{b as at,d as pt}from"./chunk-EOWDN356.js";var rt=at(($t,M)=>{var O=process||{},tt=O.argv||[],B=O.env||{},bt=!(B.NO_COLOR||tt.includes("--no-color"))&&(!!B.FORCE_COLOR||tt.includes("--color")||O.platform==="win32"||(O.stdout||{}).isTTY&&B.TERM!==
"dumb"||!!B.CI),lt=(e,t,o=e)=>m=>{let n=""+m,r=n.indexOf(t,e.length);return~r?e+ct(n,t,o,r)+t:e+n+t},ct=(e,t,o,m)=>{let n="",r=0;do n+=e.substring(r,m)+o,r=m+t.length,m=e.indexOf(t,r);while(~m);return n+
e.substring(r)},et=(e=bt)=>{let t=e?lt:()=>String;return{isColorSupported:e,reset:t("\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:t(
"\x1B[3m","\x1B[23m"),underline:t("\x1B[4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t("\x1B[31m",
"\x1B[39m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[39m"),white:t("\x1B[37m","\x1B[39m"),gray:t(
"\x1B[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),bgMagenta:t("\x1B\
[45m","\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[39m"),yellowBright:t(
"\x1B[93m","\x1B[39m"),blueBright:t("\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t("\x1B[100m","\
\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B[49m"),bgMagentaBright:t("\x1B[105m","\
\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};M.exports=et();M.exports.createColors=et});import{stripVTControlCharacters as ft}from"node:util";var ot=pt(rt(),1);function nt(e){let t=ot.default.createColors(e),{dim:o,green:m,red:n,yellow:r}=t,s={pass:m("\u2713"),fail:n("\u2717"),inconclusive:r("?"),accepted:o("\u2013"),ungated:o("\u2013")};return{...t,marks:s}}
function p(e){let t=e.map(o=>typeof o!="string"&&o.kind==="path"?{...o,text:j(o.text)}:o);return $(T(t))}function st(e,{marks:t,dim:o}){return J(e).map(({outcome:m,headline:n,sentences:r})=>[`${t[m]} ${p(n)}`,...r.map(s=>o(`  ${p(s)}`))])}function mt({results:e,datasets:t},{dim:o,marks:m}){let n=t.map(r=>{let s=U(r.result),i=Math.max(...s.map(({label:l})=>l.length)),x=L`${R(r.hasher)} on the dataset ${R(r.dataset)} ${N(r.result)}`;return[
`${m[r.outcome]} ${p(x)}${r.outcome==="ungated"?o(", not gated"):""}`,...s.map(({label:l,value:f,interval:u})=>`    ${l.padEnd(i)}  ${f} ${o(`(${u})`)}`),...Y(r,e).map(l=>`  ${p(l)}`)]});return n.length>
0?[...n,[o(G)]]:[]}function it(e,t){let{results:o,partsOf:m,failureGroups:n}=e,{dim:r,red:s,yellow:i,marks:x}=t,l=X(o.hashers).flatMap(([b,d])=>{let a=z(b,d);return[p(H(b,d)),...a?[r(`  ${p(a.sentence)}`)]:[]]}),f=o.comparisons.
flatMap(b=>[p(I(b,o)),...D(b).filter(({id:d,verdict:a})=>a!=="same"&&(d===void 0||a!=="unclear")).map(({id:d="overall",figure:a,text:S,verdict:w})=>`  ${$(d)}, ${a}: ${S} ${(w==="worse"?s:r)(P[w])}`)]),
u=[...o.baseline?_(o.baseline):[],...o.notices.map(m)],c=n.flatMap(({failures:b,advice:d})=>b.map(({message:a})=>`${d?x.fail:i("accepted")} ${r(p(m(a)))}`)),{header:g,rows:h}=q(o),y=h.map(({hasher:b,cells:d})=>{
let a=d.flatMap((S,w)=>S?`${r(`${g[w+1].toLowerCase()}:`)} ${S}`:[]);return[p(b),...a].join("  ")});return[...[...e.summaries.keys()].map(b=>xt(b,e,t)),...mt(e,t),l,...st(e,t),y,f,[...u.map(b=>`${i("n\
ote")} ${p(b)}`),...c]]}function xt(e,{results:t,summaries:o},{bold:m,dim:n,marks:r}){let s=t.hashers[e],{cases:i,distinctOutcome:x}=o.get(e),l=s.cases.reduce((c,{id:g})=>Math.max(c,g.length),16),f=(c,g,h)=>`\
  ${c} ${$(g).padEnd(l)}  ${h}`,u=c=>c.map(g=>g.padStart(6)).join("  ");return[`${m($([e,s.version??[]].flat().join(" ")))} ${n(`(${V(s)})`)}`,...i.length>0?[n(f(" ","synthetic edits",u(["mean","min",
"match"])))]:[],...i.map(({id:c,mean:g,min:h,matchRate:y,outcome:C,limits:b})=>f(r[C],c,`${u([g,h,y].map(E))}  ${n($(b))}`)),...s.curves.map(c=>f(r[c.outcome],c.id,`${W(c)}  ${A(c)}`)),...t.fixtures.length>
0||s.distinct?[f(r[x],"different images",v(s))]:[]]}var gt=3;function Qt(e,t=!1){let o=nt(t),{bold:m,dim:n,green:r,red:s,yellow:i}=o,x=Q(e),l=it(x,o),f=x.findings.map(a=>dt(a,o)),u=Z()(ft([...l,...f].flat().join(`
`))),{outcome:c,headline:g,scope:h}=x.verdict,y={pass:r("PASS"),fail:s("FAIL"),ungated:i("UNCHECKED"),inconclusive:i("INCONCLUSIVE")}[c],C=[`${m(y)}: ${g}. ${p(h)}`],b=K(e).map(({text:a})=>p(a));return`${[
...l,u?[n(u)]:[],...f,...ut(e,o),b,C].flatMap(a=>a.length>0?a.join(`
`):[]).join(`

`)}
`}function dt({outcome:e,title:t,detail:o,advice:m},{bold:n,marks:r,yellow:s}){let[i,...x]=[t,o,m].filter(({length:l})=>l>0).map(p);return[`${e==="accepted"?s("accepted"):r[e]} ${n(i)}`,...x.map(l=>` \
 ${l}`)]}function ut(e,t){let{header:o,rows:m}=F(e,!1);return k(m,gt).map(n=>ht({header:o,rows:n},t))}function ht({header:e,rows:t},{red:o}){let n=[e.map(r=>({text:r,worse:!1})),...t.map(({hasher:r,cells:s})=>[
{text:p(r),worse:!1},...s])].map(r=>{let s=Math.max(...r.map(({text:i})=>i.length));return r.map(({text:i,worse:x})=>(x?o:String)(i.padEnd(s)))});return e.map((r,s)=>`  ${n.map(i=>i[s]).join("   ")}`.
trimEnd())}export{Qt as a};
