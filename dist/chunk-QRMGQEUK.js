import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as Xe,c as Y}from"./chunk-5R7OOB5F.js";import{b as q,c as qe,f as Ye,h as ze,i as Je,j as We,l as Ke,m as Qe,n as Ze,q as et,s as tt,u as st,v as rt,w as nt,x as it,y as ot,z as at}from"./chunk-KJKAKWDL.js";
import{g as Ge,h as Z}from"./chunk-ZLJ5BL5A.js";import{n as je}from"./chunk-52O6R4OM.js";import{a as Re,b as _,c as Ve,d as U,e as Ne,f as B,g as j,h as M,j as Le,k as G,l as _e}from"./chunk-77MB3IQC.js";
import{b as he,m as ye,q as De}from"./chunk-KJJCYMFH.js";import{Ba as Ae,H as Me,I as Ce,a as L,b as Pe,ea as Fe,ha as $e,ja as ke,l as Se,n as Ee,r as Te,s as ve,u as He,z as Ie}from"./chunk-MPTNRIGI.js";
import{f as Be}from"./chunk-APKD3FAS.js";import{y as ge}from"./chunk-3ENT3HGY.js";import{c as xe,d as we,e as be,f as N}from"./chunk-XEXXZ7GE.js";import{e as Ue}from"./chunk-2OUM6SP5.js";
import{a as le}from"./chunk-QBJAJYHT.js";import{a as V}from"./chunk-IXRFAG7M.js";import{n as Oe}from"./chunk-PSH3M5WJ.js";import{g as fe,i as pe,k as P,v as I,w as de,x as D}from"./chunk-2YCM2K3L.js";
import{b as k,d as ce,e as O,j as A,k as me,l as ue}from"./chunk-IRU67M2C.js";import{b as Q,c as $,e as y,f as ae}from"./chunk-TVE5SGZT.js";import{existsSync as ls}from"node:fs";import{existsSync as Dt}from"node:fs";import{mkdir as Vt}from"node:fs/promises";function ct({fingerprint:e,version:t,threshold:s,cases:r,distinct:n,datasets:i={}}){let c=Object.values(i),o=L(r);return{fingerprint:e,version:t,threshold:s,...o.length>0&&{mean:I(o.map(m=>m.mean)),matchRate:I(
o.map(m=>m.matchRate))},...n&&{differentMean:n.mean,falseMatchRate:n.falseMatches/n.pairs,auc:n.auc},...c.length>0&&{datasetAveragePrecision:D(c,({averagePrecision:m})=>m),datasetFalsePairs:de(c,({falsePairs:m})=>m)}}}var ee=60,At=1e-6,te=e=>P(e.flatMap(({hashers:t})=>Object.keys(t)));function z(e,t){let s=e.filter(({hashers:r})=>Object.hasOwn(r,t));return N(s,(r,n)=>{let[i,c]=[r.hashers[t],n.hashers[t]],o=i.fingerprint===
c.fingerprint&&i.version===c.version&&i.threshold===c.threshold,m=["mean","differentMean","datasetAveragePrecision","datasetFalsePairs"].every(a=>Math.abs((i[a]??0)-(c[a]??0))<=At),f=r.status===n.status&&
(n.status==="pass"||r.content===n.content);return o&&m&&f})}function J(e,t=ee){let s=te(e).flatMap(r=>z(e,r).slice(-t));return P(s.map(r=>r.at(-1)))}var Nt=2**20,mt=e=>he(e).slice(0,20),ut=(e,t,s,r)=>mt([e,t,s,r]),Lt=(e,t)=>e.run===t||e.id===ut(e.commit,t,e.content);function se(e){return{content:mt([e.fixtures,e.hashers,e.gate,e.sealed]),status:e.
status,hashers:be(e.hashers,ct)}}async function As(e,t,s={}){return(await _t(e,t,s)).length>0}async function _t(e,t,s){await Vt(e,{recursive:!0});let r=await M(e),n=Ut(r,t,s);if(!n)return[];let i=r.filter(
({id:o})=>o!==n.id),c=[...ye(t,B(e,n),Nt),...await Bt(e,i),[j(e,n),`${JSON.stringify(U(t))}
`],[Ne(e,n),`${JSON.stringify(n,null,2)}
`]];return le(c),c.map(([o])=>o)}function Ut(e,t,s){let{commit:r,run:n}=s,{content:i,status:c,hashers:o}=se(t),m=n===void 0?e.findLast(d=>d.commit===r&&d.content!==i):void 0,f=ut(r,n,i,m?.id),[a,u]=[e.
find(d=>d.id===f),e.at(-1)];if(a&&(a.status==="pass"||c==="fail")||u&&u.commit===r&&u.content===i&&u.status===c)return;let l=n===void 0?[]:e.filter(d=>Lt(d,n)),p=Ve(e,s,l,a);return{format:Re,id:f,content:i,
commit:r,run:n,...p,status:c,hashers:o}}async function Bt(e,t){let s=[];for(let r of J(t).filter(n=>!Dt(j(e,n)))){let n=await G(e,r);n&&s.push([j(e,r),`${JSON.stringify(n)}
`])}return s}var jt=10;async function js(e){return pt(e,await M(e),Number.POSITIVE_INFINITY)}async function ft(e,t,s=!1){let r=await M(e),n=se(t),{at:i,entry:c}=s?{at:r.length}:await Gt(e,r,t,n),o={...c??n,summary:U(
t),isThisRun:!0};return pt(e,r.toSpliced(i,c?1:0,o))}async function pt(e,t,s){for(let r of J(t,s))r.summary??=await G(e,r);return t}async function Gt(e,t,{baseline:s},{content:r,status:n}){let i=t.findIndex(
a=>a.status==="pass"&&Le(a)===s?.source),c=i<0?-1:t.findIndex((a,u)=>u>i&&a.status==="pass"),o=c<0?t.length:c,m=t.flatMap((a,u)=>a.content===r&&a.status===n?[{at:u,entry:a}]:[]),f=pe(m,[({at:a})=>Math.
abs(a-o)]).slice(0,jt);for(let a of[...f,...m.slice(0,1)]){let u=await De(B(e,a.entry)).catch(_e);if(!u||u.baseline?.source===s?.source)return a}return m.find(({at:a})=>a===i)??{at:o}}var qt=.001;function lt(e,t,s){let r=e.map(i=>dt(i,t));return N(s===void 0?r.filter(Yt):r.flatMap(i=>zt(i,t,s)),Jt).map(i=>{let c=i.flatMap(m=>m.runs),{outcome:o}=dt([c.find(({isThisRun:m})=>m)??c.at(
-1)],t);return{...i.at(-1),runs:c,outcome:o}})}var Yt=({fixtures:e,distinct:t,stored:s})=>e?e.count>0||t!==void 0:s.datasetFalsePairs===void 0||s.falseMatchRate!==void 0,re=({summary:e},t)=>e?.hashers.
find(s=>s.name===t)?.datasets??[];function zt(e,t,s){let r=re(e.runs.at(-1),t).find(m=>m.name===s);if(!r)return[];let{images:n,digest:i,falsePairs:c,falseMatches:o}=r;return[{...e,dataset:r,fixtures:{
count:n,digest:i},distinct:{pairs:c,falseMatches:o},cases:new Map}]}function dt(e,t){let{hashers:s,summary:r,status:n}=e.at(-1),i=s[t],c=r?.hashers.find(o=>o.name===t);return c?{runs:e,stored:i,outcome:ot(
c.checks),fixtures:r.fixtures,distinct:c.distinct,cases:new Map(c.cases.map(o=>[`${o.signature} ${o.id}`,o]))}:{runs:e,stored:i,outcome:n==="pass"?"pass":void 0,cases:new Map}}function Jt(e,t){let{outcome:s,
stored:r,cases:n}=e,i=s==="fail"==(t.outcome==="fail"),c=[...n.keys()];if(!i||!W(e,t)||!c.every(a=>t.cases.has(a)))return!1;let o=["fingerprint","version","threshold"].every(a=>r[a]===t.stored[a]),[m,
f]=[e,t].map(a=>a.dataset?[a.dataset.averagePrecision,a.dataset.recall]:[C(c,a,u=>u.mean)??0,a.stored.differentMean??0]);return o&&m.every((a,u)=>Math.abs(a-f[u])<=qt)}function W(e,t){if(!e.fixtures||
!t.fixtures)return!1;let[s,r]=[e.fixtures.digest,t.fixtures.digest];return(s===void 0||r===void 0||s===r)&&e.fixtures.count===t.fixtures.count&&e.distinct?.pairs===t.distinct?.pairs}function C(e,{cases:t},s){
let r=e.flatMap(n=>s(t.get(n))??[]);return r.length>0?I(r):void 0}var Ks=e=>[...xe(e,({dataset:t})=>t??0).values()],ht=({version:e,model:t})=>e??t,ne=e=>e>=.1?y(e):`${(e*100).toLocaleString("en-US",{maximumSignificantDigits:2})}%`;function Wt(e,t){return e===void 0?
"":t===void 0?e===0?"none seen":ne(e):e===0?`none in ${Q(t)}`:`${Q(Math.round(e*t))} (${ne(e)})`}var Xt=({rate:e})=>`Recall at ${ne(e)}`,Qs=e=>e.dataset===void 0?[Xt(e),"Match rate","False matches","C\
opies","Different"]:["\xB5AP","Recall","False matches"];function Zs({figures:e,before:t,pairs:s,dataset:r}){let n=(c,o)=>{let[m,f]=[e[c],t?.[c]];return m===void 0||f===void 0||o(m)===o(f)?o(m):`${o(m)}\
 ${m>f?"\u25B2":"\u25BC"}`},i=[n("matchRate",y),n("falseMatchRate",c=>Wt(c,s))];return r!==void 0?[n("averagePrecision",y),...i]:[n("recall",y),...i,y(e.mean),y(e.differentMean)]}var Kt=["Recall at a \
rate is the share of edited copies found when the threshold lets that share of different pairs match.","Match rate and false matches are at the hasher's own threshold.","Copies and Different are mean \
similarities, on each model's own scale."],Qt=["A dataset's \xB5AP is the average share of true copies among the best-scoring pairs, and needs no threshold.","Its recall and false matches are at the h\
asher's own threshold."],er=e=>[...e.some(({dataset:t})=>t===void 0)?Kt:[],...e.some(({dataset:t})=>t!==void 0)?Qt:[],"An arrow compares with the last earlier model that did not fail, on the same imag\
es and cases."];var gt=({id:e})=>e!==void 0,mr=e=>te(e).map(t=>({name:t,points:Rt(z(e,t),t)}));function yt(e,t){let s=z(e,t).slice(-ee);return s.flat().some(gt)?Rt(s,t):[]}function Rt(e,t){return[void 0,...P(e.flatMap(
r=>re(r.at(-1),t).map(n=>n.name)))].flatMap(r=>ts(lt(e,t,r)))}var X=(e,{cases:t})=>[...e].filter(s=>t.has(s));function Zt(e){let t=[];for(let s of e.filter(({fixtures:r})=>r).reverse()){let r=t.find(({
periods:n,cases:i})=>n.every(c=>W(c,s))&&(X(i,s).length>0||i.length+s.cases.size===0));r?Object.assign(r,{periods:[s,...r.periods],cases:X(r.cases,s)}):t.push({periods:[s],cases:[...s.cases.keys()]})}
return t}function es(e){let t=e.findLast(({distinct:s})=>s)?.distinct?.pairs??0;return _.findLast(s=>s*t>=Fe)??_[0]}function ie(e,t,s){let{fixtures:r,stored:n,dataset:i}=t;if(i){let{averagePrecision:a,
recall:u,falseMatches:l,falsePairs:p}=i;return{averagePrecision:a,matchRate:u,falseMatchRate:l/p}}let{mean:c,matchRate:o,differentMean:m,falseMatchRate:f}=n;return r?{recall:C(e,t,({recall:a})=>a[_.indexOf(
s)]),matchRate:C(e,t,a=>a.matchRate),mean:C(e,t,a=>a.mean),differentMean:m,falseMatchRate:f}:{mean:c,matchRate:o,differentMean:m,falseMatchRate:f}}var xt=({stored:e})=>({version:e.version,model:e.fingerprint.
slice(0,8)});function ts(e){let[t,s]=[Zt(e),es(e)];return e.map((r,n)=>{let i=t.find(d=>d.periods.includes(r)),c=i?.cases??[],o=i?.periods.slice(0,i.periods.indexOf(r))??[],m=o.findLast(({outcome:d})=>d!==
"fail"),f=o.at(-1)??e.slice(0,n).findLast(({fixtures:d})=>d),a=i?[...f?ss(f,r,o.length>0):[],...rs(c,r,m,s)]:["Its results are not at hand, so it is not compared."],u=r.runs.filter(gt),{date:l,commit:p}=u[0]??
{};return{since:l?.slice(0,10),commit:p?.slice(0,7),dataset:r.dataset?.name,...xt(r),runs:u.length,hasThisRun:r.runs.some(({isThisRun:d})=>d),outcome:r.outcome,series:i&&{index:t.indexOf(i),fixtures:r.
fixtures.count,cases:c.length},rate:s,pairs:r.distinct?.pairs,figures:ie(c,r,s),before:m&&ie(c,m,s),notes:a}})}function ss(e,t,s){if(!s)return[`The ${t.dataset?"dataset":W(e,t)?"tests":"images"} chang\
ed, so it is not compared with earlier runs.`];let r=X(e.cases.keys(),t).length,[n,i]=[e,t].map(({stored:m})=>Number(m.threshold.toFixed(5))),c=e.stored.fingerprint===t.stored.fingerprint,o=e.fixtures.
digest===void 0||t.fixtures.digest===void 0;return[...r<Math.max(e.cases.size,t.cases.size)?["The tests changed."]:[],...c&&n!==i?[`The threshold went from ${n} to ${i}.`]:[],...o?["Only the number of\
 its private images is known to be unchanged."]:[]]}function rs(e,t,s,r){if(e.length===t.cases.size)return[];let n=[`Shown on ${e.length} of its ${$(t.cases.size,"case")}.`],i=s?X(s.cases.keys(),t):[];
if(!s||i.length===e.length)return n;let[c,o]=[s,t].map(m=>y(ie(i,m,r).recall));return c===o?n:[...n,`On the ${i.length} that it shares with ${ht(xt(s))}, recall went from ${c} to ${o}.`]}var ns={"match-rate":{figure:"matchRate",label:"match rate",sign:"\u2265"},"mean-similarity":{figure:"mean",label:"mean",sign:"\u2265"},"min-similarity":{label:"lowest",sign:"\u2265"},"max-similarity":{
label:"highest",sign:"\u2264"}};function wt({id:e,checks:t,matchRate:s,limits:r},n,i){let c=n.filter(({points:u,limit:l})=>Se(u,l).some(p=>p.case===e)).map(({required:u})=>({expect:"match-rate",limit:u,
actual:s})).filter(({limit:u,actual:l})=>l<u),[o]=[...t.filter(({passed:u})=>!u),...c];if(o){let{figure:u,label:l,sign:p}=ns[o.expect],[d,R]=Ee(o.actual,o.limit);return{figure:u,text:`${l} ${d}`,reason:`\
needs ${p} ${R}`}}let m=i.find(({verdict:u})=>u==="worse");if(!m)return{text:"failed",reason:r};let[f,a]=ae(m.before,m.after);return{figure:m.figure,text:`${q[m.figure]} ${a}`,reason:`was ${f}`}}var bt=12,oe=e=>e.split(Oe)[0];function Ot({results:e,summaries:t},s,r){let n=e.hashers[s],i=e.comparisons.find(a=>a.hasher===s),c=i?.against===void 0?"the baseline":k(i.against),o=new Map(i?.cases.map(
a=>[a.id,a.changes])),m=new Map((e.private?[]:n.samples).map(({fixture:a,hashes:u})=>[a,u])),f=new Map(n.cases.map(({id:a},u)=>[a,u]));return t.get(s).cases.map(a=>{let{id:u,outcome:l,limits:p,mean:d,
min:R,matchRate:b,similarities:S,mustDiffer:x=!1}=a,H=a.checks.filter(({passed:h})=>!h),E=H.length>0?H.some(({expect:h})=>h==="max-similarity"):x;return{case:u,outcome:l,limits:p,fault:l==="fail"?wt(a,
n.curves,o.get(u)??[]):void 0,mean:d,min:R,matchRate:b,changes:(o.get(u)??[]).map(({figure:h,before:g,after:w,verdict:K})=>{let kt=O`From ${c}, ${q[h]} ${Ye({before:g,after:w})}`;return{figure:h,before:g,
after:w,verdict:K,text:kt}}),mustDiffer:x,worstIsHighest:E,worst:is(S,E).map(h=>{let{path:g}=e.fixtures[h];return{images:[{path:g},{path:g,case:u}],similarity:S[h],mustDiffer:x}}),grid:r.map(h=>({similarity:S[h],
hex:oe(m.get(h)?.[f.get(u)]??"")||void 0}))}})}function is(e,t){let s=t?-1:1,r=(i,c)=>s*e[i]<s*e[c],n=[];for(let i=0;i<e.length;i++)n.length===bt&&!r(i,n.at(-1))||(n.splice(n.findLastIndex(c=>!r(i,c))+
1,0,i),n.length=Math.min(n.length,bt));return n}function Pt(e,t){return nt(e).filter(({hasherName:s})=>s===t).map(s=>{let{name:r,outcome:n,headline:i,sentences:c,result:o}=s,m=o.matches.map(({path:f,entry:a})=>({images:[{path:f}],outcome:n==="fail"?
n:"ungated",text:`matches ${A(Ie(a))}`}));return{name:r,outcome:n,headline:i,sentences:c,hits:m,nearest:it(s)}})}var os=[["auc","AUC"],["equalErrorRate","Equal-error rate"],["averagePrecision","\xB5AP"],["separation","Separation"]];function T(e){let{a:t,b:s,similarity:r}=e;return{images:[{path:t,case:e.case},{path:s}],
similarity:r,mustDiffer:!0}}function St(e,t,s){let{distinct:r}=t;if(!r)return;let{falseMatches:n,histograms:i,closest:c,misidentified:o}=r,m=L(t.cases),f=tt(e,t);return{outcome:s,text:Te(t),falseMatches:n,
copiesFound:m.length>0?D(m,({matchRate:a})=>a):void 0,cost:Ze(e,{...t,distinct:r}),sentences:[...f?[f.sentence]:[],...et(e,t),...m.length>0?[[qe]]:[]],figures:os.flatMap(([a,u])=>r[a]===void 0?[]:[[u,
y(r[a]),Y()(u)]]),advised:f?.offer,histograms:i,closest:c.map(T),misidentified:o?.examples.map(T)??[]}}function Et({pairs:e}){return e.toSorted((t,s)=>Number(t.passed)-Number(s.passed)).map(t=>({...T(
t),mustDiffer:t.expect==="differ",outcome:t.passed?"pass":"fail",check:ke(t),text:`must ${t.expect}`}))}function Tt({results:e,datasets:t},s){let r=n=>({...T(n),mustDiffer:!1});return t.filter(n=>n.hasher===s).map(n=>{let{dataset:i,outcome:c,result:o,comparisons:m}=n;return{name:i,outcome:c,text:`It ${Me(
o)}, and ${Ce(o)}.`,figures:Ke(o).map(({label:f,value:a,interval:u})=>[f,a,u]),changes:Qe(n,e),lost:(m[0]?.lost??[]).map(f=>({...r(f),before:f.before})),misses:o.misses.map(r),wrongHits:o.wrongHits.map(
T)}})}function vt({lost:e,misses:t,wrongHits:s},{kind:r}){return r==="compatibility"?[]:r==="distinct"||r==="separation"?s:r==="regression"&&e.length>0?e:t}function Ht({findings:e,partsOf:t,caseName:s},r,n){let i=new Map(r.map(o=>[o.name,as(o,n)])),c=o=>{let{examples:m,...f}=o,{target:a,evidence:u}=i.get(o.hasher)?.(o)??{target:{section:"changes"},evidence:[]};
return{...f,message:t(f.message),target:a,evidence:u.slice(0,ge)}};return e.map(({outcome:o,title:m,detail:f,advice:a,failures:u})=>{let l=new Set(f.map(d=>typeof d!="string"&&d.text));return{outcome:o,
title:m,detail:f,advice:a,failures:fe(u,({case:d,check:R})=>l.has(s(d??R??""))).flat().map(c)}})}function as({name:e,cells:t,listed:s,distinct:r,datasets:n},i){let c=new Map(t.map(a=>[a.case,a])),o=new Map(
s.map(a=>[a.check,a])),m=r?.closest??[],f=(a,u)=>({target:{hasher:e,section:a},evidence:u});return a=>{let{kind:u,case:l,check:p,against:d,database:R,examples:b=[]}=a,S=n.find(({name:g})=>g===a.dataset);
if(S)return f("datasets",vt(S,a));if(Ae(p))return f("cost",[]);let x=b.map(({path:g,case:w,...K})=>w===void 0?{images:[{path:g}]}:{images:[{path:g},{path:g,case:w}],...K,mustDiffer:c.get(w)?.mustDiffer}),
H=g=>x.length>0?x:g,[E,h]=[c.get(l),o.get(p)];if(E)return{target:{hasher:e,case:E.case},evidence:H(E.worst)};if(R!==void 0)return f("lists",x);if(u==="control")return f("distinct",x);if(u==="loosened")
return{target:{section:"changes"},evidence:[]};if(u==="compatibility"){let g=i.find(w=>w.hasher===e&&w.against===d);return f("changes",g?.changedHashes??x)}return u==="regression"?f("changes",H(m)):h?
f("pairs",[h]):p==="max-misidentified"?f("pairs",r?.misidentified??[]):f(u==="distinct"?"pairs":"distinct",m)}}function It(e,t=[]){let{fixtures:s,baseline:r}=e,n=at(e),i=Object.values(e.hashers),o=(e.private?void 0:i.find(({samples:p})=>p.length>0)?.samples)?.map(({fixture:p})=>p)??we([...s.keys()],$e),m=Object.
entries(e.hashers).map(([p,d])=>{let R=Pe(d).bitsOf?d.length:void 0;return{name:p,version:d.version,description:Xe(d),metric:d.metric,threshold:d.threshold,bits:R,originals:R&&!e.private?o.map(b=>oe(d.
originals[b])):[],cells:Ot(n,p,o),curves:d.curves.map(b=>({...b,text:ve(b)})),distinct:St(p,d,n.summaries.get(p).distinctOutcome),listed:Et(d),datasets:Tt(n,p),databases:Pt(n,p),trend:yt(t,p)}}),f=Y(),
a=f("fixture, case, gated"),u=e.comparisons.map(p=>cs(p,e,f)),l=ms(i);return{verdict:n.verdict,terms:a,findings:Ht(n,m,u),summary:We(e,!1),costChanges:st(e).map(({text:p})=>p),costs:rt(e),notices:e.notices.
map(n.partsOf),differences:r?Je(r):[],comparisons:u,cases:l,caseNames:P([...l,...i.flatMap(({curves:p})=>p)].map(({id:p})=>p)).map(p=>[p,n.caseName(p)]).filter(([p,d])=>d!==p),gridFixtures:o.map(p=>s[p].
path),hashers:m}}function cs(e,t,s){let{hasher:r,against:n,compatibility:i}=e,c=ze(e);return{hasher:r,against:n,text:He(e,t),changes:c,terms:s(c.map(({figure:o})=>o).join()),changedHashes:(i.examples??
[]).map(({path:o,case:m,...f})=>({images:[{path:o,case:m}],changedHash:f}))}}function ms(e){let t=[];for(let{cases:s}of e)for(let[r,{id:n}]of s.entries())t.includes(n)||t.splice(r===0?0:t.indexOf(s[r-
1].id)+1,0,n);return t.map(s=>({id:s}))}import{createHash as us}from"node:crypto";import{readFile as fs}from"node:fs/promises";async function Ct(e){let t=s=>fs(new URL(`./${s}`,import.meta.url),"utf8");return{script:await t(e),style:await t(
"page.css")}}var Mt=e=>`'sha256-${us("sha256").update(e).digest("base64")}'`,F=e=>JSON.stringify(e).replaceAll("<","\\u003c");function Ft({title:e,withoutScript:t,data:s},r){let[n,i]=[r.script,r.style].
map(m=>m.replaceAll("\r","")),c=`default-src 'none'; img-src data:; script-src ${Mt(n)}; style-src ${Mt(i)}; base-uri 'none'; form-action 'none'`,o=Object.entries(s).map(([m,f])=>`<script type="applic\
ation/json" id="${m}">${F(f)}</script>`);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${c}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${e}</title>
<link rel="icon" href="data:,">
<style>${i}</style>
</head>
<body>
<noscript><h1>hashproof: ${e}</h1><p>The rest needs JavaScript. ${t}</p></noscript>
<div id="page"></div>
${o.join(`
`)}
<script>${n}</script>
</body>
</html>
`}var ps=14e6;function $t(e,t,s){let r=ps-Buffer.byteLength(F(e)+s.script+s.style),n={view:e,pictures:ds(t,r)};return Ft({title:e.verdict.headline,withoutScript:"summary.md has the figures.",data:n},s)}
function ds({byImage:e,unavailable:t,notes:s},r){let n=Object.entries(e),i=Buffer.byteLength(F(t??[])),c=n.filter(([f,a])=>(i+=Buffer.byteLength(F([f,{...a,data:""}]))+a.data.length,i<=r)),o=n.length-
c.length,m=O`Left out ${$(o,"picture")} to keep this file small.`;return{byImage:Object.fromEntries(c),unavailable:t,notes:o>0?[...s,m]:s}}async function In(e,t={}){let s=It(e,t.history===void 0?[]:await ft(t.history,e,t.partOfRun)),r=await hs(s,e,t);return $t(s,r,await Ct("page.js"))}var v=e=>({byImage:{},notes:[O`No pictures: ${e}`]});
async function hs(e,t,s){if(t.private)return v("the run is private.");if(s.pictures===!1)return v("they were switched off.");let{pictureSource:r,partOfRun:n}=s,i=r?Z(e,t,r):gs(e,t,s);if(n)return i.catch(
o=>v(ue(o)));let c=await i;for(let o of c.notes)s.log?.(A(o));return c}async function gs(e,t,s){if(s.spec===void 0&&!ls(V))return v(O`there is no ${k(V)} here to find the fixtures by. Name the spec with ${ce(
"--spec")}.`);let r=await Be(s.spec??V);if(r.private)return v("the spec is private.");let n=await je(r).catch(m=>m instanceof me?m:Promise.reject(m));if(n instanceof Error)return v(O`the fixtures are not at hand. ${n.
parts}`);let{decode:i,maxSize:c,seed:o}=t.pixels??r;return Ue(s,m=>{let f=Ge({...r,decode:i,maxSize:c,seed:o},n.items,m,s.cache);return Z(e,t,f,!s.partOfRun)})}export{J as a,As as b,_t as c,js as d,Ks as e,Qs as f,Zs as g,er as h,mr as i,Ct as j,Ft as k,In as l};
