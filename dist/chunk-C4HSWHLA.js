import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as X}from"./chunk-KBKYYWM2.js";import{b as D,c as _,d as H,e as P,f as B,g as F,h as V,i as q,j as G,k as L,l as U}from"./chunk-XDBHR467.js";import{a as w,c as k,e as W}from"./chunk-KKLGU4K5.js";
import{p as I,q as T,r as A,s as N}from"./chunk-KQSZJJDJ.js";import{e as j}from"./chunk-JQVSOES3.js";import{c as $,e as R,h as x}from"./chunk-TVE5SGZT.js";var Y=200,ce=3e3;function S(t,e=Y){let r=[...x(t.slice(0,2*e+1))];return r.length>e?`${r.slice(0,e).join("")}\u2026`:r.join("")}function m(t){return/^[^`|<]+$/.test(t)?`\`${S(t)}\``:E(t)}function E(t){
return`<code>${S(t).replace(/[!-/:-@[-`{-~]/g,e=>`&#${e.charCodeAt(0)};`)}</code>`}function h(t){let e=ce;return j`${t}`.map(n=>{if(e<=0)return"";let s=S(typeof n=="string"?n:n.text,typeof n=="string"?
e:Y);return e-=s.length,typeof n=="string"?ae(s):m(n.text)}).join("")}function ae(t){return t.replace(/[\\`*_[\]<>|~&$!]/g,"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,"$&&#8203;")}function z(t){
let e=(t.match(/`+/g)??[]).reduce((n,s)=>Math.max(n,s.length),2),r="`".repeat(e+1);return`${r}text
${t}
${r}`}var v={pass:"\u2705",fail:"\u274C",inconclusive:"\u2754",accepted:"\u2796",ungated:"\u2796"};function M(t,e){let r=t.slice(0,e).map(n=>`- ${h(n)}`);return t.length>e&&r.push(`- \u2026 and ${t.length-e}\
 more, in \`results.json\``),r.join(`
`)}function O(t,e){return{important:t==="fail",cells:[v[t],...e]}}function g(t,e,r){if(e.length===0)return"";let n=new Set(e.toSorted((c,u)=>Number(u.important??0)-Number(c.important??0)).slice(0,r)),
s=e.filter(c=>n.has(c)).map(({cells:c})=>c),i=t.map(c=>c.endsWith(":")?"r":""),a=e.length>r?`

\u2026 and ${$(e.length-r,"more row")}, in \`results.json\`.`:"",l=t.map(c=>c.replace(/:$/,""));return X([l,...s],{align:i,alignDelimiters:!1})+a}function y(t,e){return e&&`<details><summary>${t}</sum\
mary>

${e}

</details>`}var J=["Hasher","Case","Figure","Change","",""],le=15;function Q(t,e){let{comparisons:r,baseline:n}=t;if(r.length===0&&!n)return[];let s=[...r.map(o=>N(o,t)),...n?H(n):[]],i=r.flatMap(o=>_(o).map(p=>({
...p,hashers:I(o)}))).sort(D),a=({id:o,verdict:p})=>p==="same"||o!==void 0&&p==="unclear",l=i.filter(o=>!a(o)).slice(0,le),c=i.filter(o=>!l.includes(o)),u=c.every(a)?`${$(c.length,"change")} within th\
e tolerance or not conclusive`:$(c.length,"more change");return["### What changed",M(s,e),g(J,l.map(K),e),y(u,g(J,c.map(K),e))]}function K({hashers:t,id:e,figure:r,text:n,verdict:s,amount:i}){let a=s===
"worse"?`**${k[s]}**`:k[s];return{cells:[h(t),e===void 0?"overall":m(e),r,n,pe(i??0),a]}}function pe(t){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(t)*50)))}var me=2,ue=15,fe=40;function Z({hashers:t,comparisons:e},r){return r<ue?[]:Object.entries(t).flatMap(([s,{curves:i}])=>i.flatMap(a=>{let l=({id:f,verdict:b})=>f===a.id&&(b==="worse"||b==="better"),c=e.
find(f=>f.hasher===s&&f.curves.some(l)),{outcome:u,points:o}=a;if(!c&&u!=="fail"||o.length<3||o.length>fe)return[];let d=o.map(f=>c?.cases.find(({id:b})=>b===f.case)?.changes).map(f=>f?.find(({figure:b})=>b===
"matchRate")?.before),C=d.every(f=>f!==void 0)?{label:c?.against===void 0?"the baseline":m(c.against),rates:d}:{label:"the limit",rates:o.map(()=>a.required)};return he(s,a,C)})).slice(0,me)}function he(t,{
id:e,points:r},n){let s=i=>`[${i.map(a=>(a*100).toFixed(1)).join(", ")}]`;return[`${m(t)} along ${m(e)}: the bars are this run, and the line is ${n.label}.`,"","```mermaid",'%%{init: {"xyChart": {"hei\
ght": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${r.map(({value:i})=>`"${i}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  \
bar ${s(r.map(({matchRate:i})=>i))}`,`  line ${s(n.rates)}`,"```"].join(`
`)}var ge=["Hasher","Recall:","Would miss","AUC:","Equal error:","\xB5AP:"];function ee(t,e){let r=L(t.hashers),[n]=r;if(!n)return[];let s=r.map(([o,{distinct:p}])=>{let{advice:d,auc:C,equalErrorRate:f,averagePrecision:b}=p,
oe=d.recall===void 0?"":h(V(d)),ie=[C,f,b].map(R);return{cells:[m(o),R(d.recall),oe,...ie]}}),i=r.map(([o,p])=>F(o,p)),a=r.flatMap(([o,p])=>G(o,p)),l=r.flatMap(([o,p])=>U(o,p)??[]).map(({sentence:o})=>o),
u=[...[q(n[1].distinct.advice),g(ge,s,e)],M([...l,...a],e)];return[M(i,e),y("Thresholds and false matches",u.join(`

`))]}function te({results:t,summaries:e},r){let n=[...e].map(([s,{outcome:i,cases:a}])=>{let l=t.hashers[s],c=a.map(o=>o.outcome),u=l.version===void 0?m(s):`${m(s)} ${m(l.version)}`;return O(i,[u,P(l),de(c),
T(l)])});return g(["","Hasher","Hash","Cases","Different images"],n,r)}function de(t){return Object.entries(w).flatMap(([r,n])=>{let s=t.filter(i=>i===r).length;return s>0?[`${s} ${n}`]:[]}).join(", ")||
"none"}function re({hashers:t},e){let r=Object.entries(t).flatMap(([n,{curves:s}])=>s.map(i=>O(i.outcome,[m(n),m(i.id),B(i),A(i)])));return g(["","Hasher","Range","Match rate","Breaking point"],r,e)}function ne({
summaries:t},e){return[...t].slice(0,e).map(([r,{cases:n}])=>{let s=n.map(({id:a,test:l,mean:c,min:u,matchRate:o,outcome:p,limits:d})=>{let C=[c,u,o].map(R);return O(p,[l===void 0?"":m(l),m(a),...C,h(
[d])])}),i=["","Test","Case","Mean:","Min:","Match rate:","Expected"];return y(`${E(r)}: ${$(s.length,"case")}`,g(i,s,e))})}function Ze(t,e=Number.POSITIVE_INFINITY){let r=W(t),n=se(r,Number.POSITIVE_INFINITY);for(let s=1e3;Buffer.byteLength(n)>e&&s>0;)s=Math.floor(s*.7),n=se(r,s);return n}function et(t){return`## \u26A0\uFE0F hashp\
roof could not run

${z(t.slice(0,8e3))}
`}function se(t,e){let{results:r,verdict:n,partsOf:s}=t,i=t.failureGroups.flatMap(({title:l,failures:c,advice:u=[]})=>{let o=c.map(p=>s(p.message));return[`### ${l}`,M(o,Math.min(e,10)),h(u)]});return`${[
`## ${v[n.outcome]} hashproof: ${n.headline}`,h(n.scope),...i,...Q(r,e),...Z(r,e),te(t,e),re(r,e),...ee(r,e),M(r.notices.map(s),Math.min(e,20)),...ne(t,e)].filter(Boolean).join(`

`)}
`}export{S as a,m as b,h as c,Ze as d,et as e};
