import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{e as ze,f as Ke,g as Je,h as Ve,i as B,j as Ye,k as Qe}from"./chunk-QRMGQEUK.js";import{a as Xe}from"./chunk-FVTFKK7F.js";import{a as Pe,b as Ce,c as De,d as Fe,e as Ae,f as Le,g as Ne,
h as Ge,j as We,k as Ze,l as Q}from"./chunk-NDQSGOGM.js";import{a as je}from"./chunk-IGLTL4TW.js";import{n as _e,o as Be,p as N,q as _,r as Ue,s as qe}from"./chunk-OJNBW24G.js";import{
d as Ie,n as L}from"./chunk-52O6R4OM.js";import{b as ge}from"./chunk-KJJCYMFH.js";import{Y as xe}from"./chunk-MPTNRIGI.js";import{b as Ee,c as V,f as M,j as He}from"./chunk-APKD3FAS.js";
import{E as ye}from"./chunk-3ENT3HGY.js";import{c as we}from"./chunk-XEXXZ7GE.js";import{a as Te,c as Y}from"./chunk-IBVESKNH.js";import{a as ke}from"./chunk-KPHIN4UN.js";import{
a as Re,b as ve,e as O}from"./chunk-2OUM6SP5.js";import{a as E}from"./chunk-EKW4ID63.js";import{a as D}from"./chunk-2YICFZWV.js";import{a as F}from"./chunk-QBJAJYHT.js";import{
a as v,b as j}from"./chunk-IXRFAG7M.js";import{a as A,k as $e,m as Oe,v as Me}from"./chunk-CQ5CHJ67.js";import{a as le,i as be}from"./chunk-MYMWKKLM.js";import{a as he,b as k,c as de,
d as $,e as ue}from"./chunk-GJ4EZRKU.js";import{A as ce,d as ae,e as C,j as me,s as pe,w as J,y as fe}from"./chunk-2YCM2K3L.js";import{b as I,c as ne,e as x,j as P,k as c,l as ie}from"./chunk-IRU67M2C.js";
import{a as l,c as b,d as H,g as T,h as w}from"./chunk-TVE5SGZT.js";import{a as Se}from"./chunk-RMSYMMWM.js";import{d as se}from"./chunk-EOWDN356.js";import{randomUUID as Gt}from"node:crypto";import{lstatSync as Wt,rmSync as zt}from"node:fs";import{mkdir as Kt,readFile as Jt,writeFile as gt}from"node:fs/promises";import{basename as Vt,dirname as Yt,
extname as Qt,join as te,resolve as Xt}from"node:path";import{fileURLToPath as Zt}from"node:url";var It=["node_modules","site-packages","venv","vendor","dist","build","target","coverage",j],et="*.{jpg,jpeg,png,webp,avif,heic,tif,tiff,bmp}";async function X(e,t){let r=It.map(s=>`**/${s}/**`);return(await A(
`**/${t}`,{cwd:e,ignore:r,caseSensitiveMatch:!1})).sort()}async function tt(e){let t=await X(e,et),r=ae(t,i=>i.slice(0,i.indexOf("/")+1)),s=C(Object.values(r),({length:i})=>i)?.map(i=>i.split("/").slice(
0,-1));if(!s)throw new c("Found no images here. Add a folder of them, or name one with --fixtures.");let o=me(s[0],(i,n)=>s.every(m=>m[n]===i)).join("/");return o===""?et:o.startsWith("!")?`./${o}`:o}import{existsSync as Pt}from"node:fs";import{join as U,posix as rt}from"node:path";var Ct={mean:[.485,.456,.406],std:[.229,.224,.225]},ot=224;async function st(e,t){if(!de(U(e,t)))throw new c(`there is no such file in ${l(e)}`);await Oe(U(e,t),t);let r=await be().InferenceSession.create(
U(e,t),{graphOptimizationLevel:"disabled",intraOpNumThreads:1,logSeverityLevel:4}),{inputMetadata:s,outputMetadata:o,outputNames:i}=r;await r.release();let[n]=s;if(!n?.isTensor)throw new c("its input \
is not an image");let m={type:"onnx",model:t},p={},a=`The model takes ${n.type} [${n.shape.join(", ")}].`,f=[".",".."].map(d=>rt.join(rt.dirname(t),d,"preprocessor_config.json")).find(d=>!d.startsWith(
"../")&&Pt(U(e,d)));if(f)m.preprocessor=f,p.preprocessor=a;else{let{options:d,guessed:u}=Dt(n.type,n.shape);m.input=d,p.input=u.length>0?`${a} CHECK: it does not state its ${u.join(", ")}; these are t\
he usual ones.`:a}i.length>1&&(m.output=i.find(d=>/embed|pool|feature/i.test(d))??i[0],p.output=`CHECK: the embedding is one of ${i.join(", ")}.`);let h=o.find(({name:d})=>d===(m.output??d));return h?.
isTensor&&h.shape.slice(1).filter(d=>d!==1).length>1&&(m.pooling=h.shape.length===3?"cls":"mean",p.pooling=`The model gives [${h.shape.join(", ")}]. CHECK: it does not state how to make one vector of \
that.`),{entry:m,comments:p}}function Dt(e,t){let r=t.map(f=>typeof f=="number"&&f>0?f:void 0),[s,o]=[r[1],r[3]].map(f=>f===1||f===3),[i,n,m]=(o&&!s?[3,1,2]:[1,2,3]).map(f=>r[f]),p=[m??n??ot,n??m??ot],
a=e!=="uint8";return{options:{size:p[0]===p[1]?p[0]:p,...s===o&&{layout:"nchw"},...a&&(i===1?{mean:.5,std:.5}:Ct)},guessed:[...m&&n?[]:["size"],...s===o?["layout"]:[],...a?["mean and std"]:[]]}}import{resolve as Ft}from"node:path";async function nt(e,t){let r=await je(e),s=(...i)=>Promise.all(t.map(n=>r.ask([...i,"--",n]))),o=await s("check-ignore");return{root:Ft(e,await r.ask(["rev-parse","--show-cdup"])??""),prefix:(await r.
ask(["rev-parse","--show-prefix"])??"").replace(/\/$/,""),lfs:(await s("check-attr","filter")).some(i=>i?.endsWith(": filter: lfs")),ignored:t.filter((i,n)=>o[n])}}var it=se(Ee(),1);var jt={Recompression:{jpeg:{quality:60}},Thumbnail:{resize:{scale:.5}},Exposure:{brightness:{factor:1.2}},Softening:{blur:{sigma:1}},Reframing:{crop:{amount:.05}},Tilt:{rotate:{degrees:2}}},q={mean:.02,
matchRate:.05,separation:.05},At=.5,Lt=1.25,S=e=>(0,it.stringify)([e],{collectionStyle:"flow",lineWidth:0,blockQuote:!1}).trim().slice(2,-2),Z=(e,t)=>Math.max(0,Math.floor((e-t)*100+1e-9)/100);function ee({
fixtures:e,hashers:t,schema:r},s){let o=Object.entries(s?.hashers??{});return`${[`# yaml-language-server: $schema=${r}`,"","# A folder, a glob or a list of them. Each sub-folder is a category of look-\
alikes.",`fixtures: ${S(e)}`,"","hashers:",...t.flatMap(({name:n,entry:m,comments:p})=>[`  ${S(n)}:`,...Object.entries(m).flatMap(([a,f])=>[...p[a]?[`    # ${w(p[a])}`]:[],`    ${a}: ${S(f)}`])]),"",`\
# Edited copies must still match. Each limit is a little below what ${b(s?.fixtures.length??0,"image")} gave when this was written.`,"# `hashproof preset` lists ready-made tests.","tests:",...Object.entries(
jt).flatMap(([n,m],p)=>{let a=[`  - name: ${n}`,`    transform: ${S(m)}`];return s?o.flatMap(([f,{cases:h}])=>[...a,...Nt(f,h[p])]):a}),"",...s?_t(o):["distinct: false"]].join(`
`)}
`}function Nt(e,{mean:t,matchRate:r}){let s=Z(r,q.matchRate),o={"mean-similarity":Z(t,q.mean),...r>=At&&{"match-rate":s}};return[`    hashers: ${S([e])}`,`    expect: ${S(o)} # measured ${H(t,1)} and ${H(
r,1)}`]}function _t(e){let t=e.flatMap(([p,{distinct:a}])=>a?[{name:p,...a}]:[]),r=C(t,({falseMatches:p})=>p);if(!r)return["# False matches were not measured: that takes at least two different images."];
let{falseMatches:s,pairs:o}=r,i=t.every(p=>!p.sharedHash&&!xe(ye,p.falseMatches/p.pairs,p.rateLowerBound)),n=Math.min(1,Number((Lt*s/o).toPrecision(2))),m=`measured at most ${s} of ${b(o,"pair")}`;return[
"# Different images must stay apart.","distinct:",i?`  # The default limits on false matches apply; ${m}.`:`  max-false-match-rate: ${n} # ${m}`,"  # Separation is the mean similarity of edited copies\
, less that of different images. A collapsed model has none.","  expect:",...t.map(({name:p,separation:a=0})=>{let f=Math.max(Z(a,q.separation),Number((a*.75).toPrecision(2)));return`    - ${S({hashers:[
p],"min-separation":Math.min(1,f)})} # measured ${H(a,1)}`})]}function at({cases:e,distinct:t}){let r=e.flatMap(({similarities:i})=>i).sort((i,n)=>i-n),s=r[Math.floor(r.length*q.matchRate)],o=t&&t.max<
s?(t.max+s)/2:Math.max(s,t?.advice.measuredAt??0);return Math.max(0,Number(o.toFixed(5)))}var mt=se(Ee(),1);import{join as Bt,posix as Ut}from"node:path";var qt=/^(\S+\/\S+@\S+|\.\/.*)$/,G=e=>(0,mt.stringify)(e,{lineWidth:0,blockQuote:!1}).trim();function pt(e){if(!qt.test(e))throw new c(`A workflow cannot use ${l(e)}. Write it as your-org/hashproof@v1\
, or as ./folder.`)}function ft({root:e,prefix:t}){let r=t?`hashproof-${t.replace(/[^\w.-]+/g,"-")}`:"hashproof";return Bt(e,".github/workflows",`${r}.yml`)}function ct(e,{prefix:t,lfs:r}){return`${[`\
name: ${G(`hashproof ${t}`.trim())}`,"","on: pull_request","","permissions:","  contents: read","","jobs:","  hashproof:","    runs-on: ubuntu-latest","    permissions:","      contents: read","      \
pull-requests: write # for the comment","    steps:","      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1","        with:","          persist-credentials: false",...r?["  \
        lfs: true"]:[],`      - uses: ${G(e)}`,...t?["        with:",`          working-directory: ${G(t)}`]:[],"      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1",
"        if: ${{ !cancelled() }}","        with:","          name: hashproof-report",`          path: ${G(Ut.join(t,j,"report.html"))}`,"          overwrite: true"].join(`
`)}
`}var ht="OWNER/hashproof@v1",dt=3,ut="hashproof.schema.json",lt=e=>Wt(e,{throwIfNoEntry:!1})!==void 0,re=e=>e instanceof V?[e.problems.map(t=>w(t.message)).join(`
`)]:ie(e);async function er(e={}){let t=Xt(e.folder??".");if(!$(t))throw new c(`There is no folder ${l(t)}.`);let r=te(t,v);if(lt(r))throw new c(`${l(r)} is already there. Move it away to start again.`);
let s=e.action??ht;pt(s);let o=[],i=Zt(new URL("../schemas/spec.schema.json",import.meta.url)),n=ue(t,i),m=e.fixtures??[await tt(t)],p={fixtures:m.length===1?m[0]:m,hashers:[],schema:`./${n?k(t,i):ut}`},
a=await tr(t,p,e,o),f=new Map([[r,a.text]]);n||f.set(te(t,ut),await Jt(i,"utf8"));let h=await nt(t,a.files);f.set(ft(h),ct(s,h)),h.ignored.length>0&&o.push(`git ignores ${T(h.ignored)}: commit what th\
e spec names, or fetch it in the workflow.`);let d=[];for(let[u,g]of f){if(lt(u)){o.push(`Left ${l(k(".",u))} as it is.`);continue}await Kt(Yt(u),{recursive:!0}),await gt(u,g,{flag:"wx"}),d.push(k(".",
u)),g.includes(ht)&&o.push("In the workflow, replace OWNER by the account that hosts hashproof."),g.includes(" CHECK: ")&&o.push("See the spec's lines marked CHECK: a model does not state all that it \
needs.")}return{written:d,notes:o}}async function tr(e,t,r,s){let o=te(e,`.hashproof-${Gt()}.yml`),i=()=>zt(o,{force:!0}),n=Se(i),m=a=>gt(o,ee({...t,hashers:a})),p=a=>({name:a,entry:{type:a},comments:{}});
try{await m([p("pdq")]);let a=(await L(await M(o))).items,f=await rr(e,r,s,async y=>{await m([y]),await Y([a[0].file],{spec:o,log:r.log})}),h=[...f,p("pdq"),...f.length===0?[p("phash")]:[]],d=()=>m(h).
then(()=>Q({...r,spec:o})),u=await d();for(let{name:y,entry:Tt}of f)Tt.threshold=at(u.hashers[y]);let g=T(Object.keys(u.hashers),h.length),R=T([t.fixtures].flat());s.unshift(`Measured ${g} on ${b(a.length,
"image")} from ${R}.`);let Ht=new Map(a.map(({path:y})=>[Qt(y),y])).values();return{text:ee({...t,hashers:h},f.length>0?await d():u),files:[...Ht,...f.map(({entry:y})=>String(y.model))]}}catch(a){throw a instanceof
c?new c(re(a)):a}finally{n(),i()}}async function rr(e,{model:t,log:r},s,o){let i=t?.map(m=>k(e,he(e,m)))??await X(e,"*.onnx"),n=[];for(let m of i){if(!t&&n.length===dt){s.push(`Took the first ${dt} mo\
dels. Choose others with --model.`);break}await ve("onnxruntime-node",r);let p=Vt(m).replace(/\.onnx$/i,"");for(;p==="pdq"||n.some(a=>a.name===p);)p+="-2";try{let{entry:a,comments:f}=await st(e,m),h={
name:p,entry:{...a,threshold:1},comments:{...f,threshold:"The cosine from which two images match, measured on the fixtures."}};await o(h),n.push(h)}catch(a){if(t)throw new c(x`Cannot use ${ne(m)}: ${re(
a)}`);s.push(w(`Left out ${l(m)}: ${P(re(a))}`))}}return n}import{mkdir as dr}from"node:fs/promises";async function wt(e,t){if(!e.hashers.some(({comparers:i})=>i))return e;let r=await M(t,{checkFiles:!1}),s=await Promise.all(r.hashers.map(Re)),o=e.hashers.map(i=>{let n=i.comparers,m=s.find(a=>a&&a.digest===
n?.digest);if(m||!n)return{...i,comparers:m};let p=i.side?"Run this change without shards, or compare it with a snapshot.":"Merge in a checkout of the shards' commit.";throw new c(x`${Me(i)} was measured with a ${I(
n.name)} that differs from the one here. ${p}`)});return{...e,hashers:o}}import{join as St}from"node:path";import{deserialize as oe,serialize as xt}from"node:v8";import{closeSync as or,openSync as sr,readSync as nr,statSync as ir}from"node:fs";var ar=10,W=e=>`${String(e.length).padStart(ar,"0")} ${le(e)}
`;function*yt(e,t){let r=W(new Uint8Array).length;for(;;){let s=z(e,t,r).toString(),o=z(e,t+r,Number(/^\d+/.exec(s)?.[0]??0));if(s!==W(o))return;yield o,t+=r+o.length}}function z(e,t,r){let s=Buffer.alloc(
Math.max(0,Math.min(r,ir(e).size-t))),o=sr(e,"r");try{return s.subarray(0,nr(o,s,0,s.length,t))}finally{or(o)}}var mr="**/shard-*-of-*.hashproof",bt=1e4,[$t,K]=[`hashproof shard ${E.version}
plain
`,`hashproof shard ${E.version}
sealed
`];function Ot(e){let[t=0,r=0]=/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(e)?.slice(1).map(Number)??[];if(t<1||t>r||r>bt)throw new c(`${l(e)} is not a shard. Write I/N, such as 2/3, with I from 1 to N and N up\
 to ${bt}.`);return{index:t,total:r}}function Mt(e,t,r){let{baseline:s,measurement:o,...i}=t,n={...i,measurement:{...o,hashers:[]},hasherCount:o.hashers.length},m=St(e,`shard-${t.index}-of-${t.total}.\
hashproof`);return F([[m,a=>{a(r===void 0?$t:K);for(let f of[n,s,...o.hashers]){let h=r===void 0?xt(f):Ue(r,xt(f));a(W(h)),a(h)}}]]),m}async function Rt(e,t){if(e.length===0)throw new c("Name the fold\
ers that hold the shards.");let r=[];for(let s of e){let o=$(s)?await A(mr,{cwd:s}):[];if(o.length===0)throw new c(`There is no shard in ${l(s)}. Name the output folders of \`run --shard\`.`);for(let i of o.
sort())r.push(await pr(St(s,i),t,r[0]))}return r.sort((s,o)=>s.index-o.index)}async function pr(e,t,r){let s=z(e,0,K.length).toString(),o=[$t,K].find(u=>s.startsWith(u));if(!o)throw new c(`${l(e)} is \
not a shard of hashproof ${E.version}. Use one version for all.`);let i=yt(e,o.length),n=o===K?await t():void 0,m=()=>{let u=i.next().value;if(!u)throw new c(`${l(e)} is damaged. Run that shard again.`);
let g=n?qe(n,u):u;if(g)return g;throw new c(`${l(e)} is private, and cannot be opened here. Give the shards and the merge the same ${Be}, or give the merge the same spec and fixtures.`)},{hasherCount:p,
...a}=oe(m()),f=m(),h=r&&r.identity.baseline===a.identity.baseline?r.baseline:oe(f),d=Array.from({length:p},()=>oe(m()));return{...a,baseline:h,measurement:{...a.measurement,hashers:d},file:e}}function vt(e){let t=e.map(({measurement:r})=>r);return{cases:t[0].cases,timings:t[0].timings,items:t.flatMap(({items:r})=>r).sort((r,s)=>r.id-s.id),hashers:t[0].hashers.map((r,s)=>fr(t.map(({hashers:o})=>o[s])))}}
function fr(e){let t=e.flatMap(o=>o.controls??[]),r=e.flatMap(o=>o.cache??[]),s=r.find(o=>o.stale)?.stale;if(s&&r.some(({cached:o,rechecked:i})=>o>i))throw new c("One shard found its cached hashes sta\
le, and another used its own. Run the shards with --no-cache.");return{...e[0],controls:t.find(({fault:o})=>o)??t[0],cache:{cached:J(r,o=>o.cached),rechecked:J(r,o=>o.rechecked),stale:s},hashes:new Map(
e.flatMap(({hashes:o})=>[...o])),lookups:Ce(e)}}function kt(e,t){let r=e[0];for(let[i,n]of e.entries()){let m=Object.keys(r.identity).filter(a=>n.identity[a]!==r.identity[a]&&!(a==="baseline"&&t));if(n.
total!==r.total&&m.unshift("number of shards"),m.length>0)throw new c(`${l(r.file)} and ${l(n.file)} are not shards of one run: they differ in their ${m.join(", ")}. Run every shard on the same commit\
, with the same options.`);let p=e[i-1];if(p?.index===n.index)throw new c(`Shard ${n.index}/${n.total} is there twice: ${l(p.file)} and ${l(n.file)}. Give each once.`)}cr(e);let s=new Set(e.map(({index:i})=>i)),
o=fe(1,r.total+1).filter(i=>!s.has(i));if(o.length>0)throw new c(`Missing ${o.length===1?"shard":"shards"} ${o.map(i=>`${i}/${r.total}`).join(", ")}. See whether every shard ran to its end, and that i\
ts folder is among those given.`)}function cr(e){let t=e.flatMap(({measurement:r})=>r.hashers.flatMap(({side:s,lookups:o=[]})=>[...o].map(([i,n])=>({side:s,name:i,lookup:n}))));for(let r of we(t,({side:s,
name:o})=>`${s} ${o}`).values())if(new Set(r.map(({lookup:s})=>`${s.size} ${s.repeats.digest}`)).size>1)throw new c(`The shards read different versions of the list ${l(r[0].name)}. Run them again.`)}var hr=new Set(
["file","folder","source","options","env","todayEnv","notices"]);function Et(e,t){let{cases:r,hashers:s}=e.measurement,o={fixtures:[t,e.digests],spec:e.plan,baseline:e.baseline,"hashers or transforms":[
r,s.map(({fingerprint:i})=>i)]};return ce(o,i=>ge(i,hr))}async function ur(e,t={}){D(t.out);let r=Pe(t.accept??[]),s=pe(()=>lr(t)),o=await Rt(e,s),i=o.some(({hasExplicitBaseline:R})=>R)?void 0:t.history,n={...t,baseline:t.baseline??i};kt(o,n.baseline!==void 0);
let{plan:m,digests:p}=o[0];if(n.private&&!m.spec.private)throw new c("The shards are not private, so their merge cannot be. Make the shards private too.");let a=await gr(o[0],n),{keys:f,baseline:h}=await We(
{plan:m,baseline:a,digests:async()=>p},r,n);n.out!==void 0&&await dr(n.out,{recursive:!0});let{checkRun:d}=await import("./chunk-YT6Q3QGX.js"),u=await wt(vt(o),n.spec??v),g=await O(n,R=>d(m,h,u,
R,{accept:r,keys:f,scores:n.scores}));return n.out!==void 0&&await Ze(g,n.out,n),g}async function lr(e){let t=N(e);if(t)return[t];let r=await M(e.spec??v,{checkFiles:!1}).then(s=>L(s)).catch(()=>{});return r?
_(void 0,await Ie(r.items)):[]}async function gr({plan:e,baseline:t},r){if(r.baseline===void 0)return t;if(t.kind==="live")throw new c(x`The shards were run against ${t.source}, so the merge takes no other baseline.`);
Le(r);let s=Ne(await Ae(r.baseline),e.snapshot);return e.spec.private?_e(s):s}async function wr(e){D(e.out);let{index:t,total:r}=Ot(e.shard);return $e(async s=>{let o=await Ge(e,s),{plan:i}=o,n=await o.digests(),m=i.spec.private?_(N(e),n)[0]:void 0,p=o.items.filter(({id:g})=>g%
r===t-1),{measurement:a,baseline:f}=await O(De(i.spec,e),g=>Fe({...o,items:p,timed:t===1?o.timed:[]},g,e)),h=e.against!==void 0||e.baseline!==void 0&&!$(e.baseline),d={index:t,total:r,plan:i,baseline:f,
hasExplicitBaseline:h,digests:n,measurement:a},u=Mt(e.out,{...d,identity:Et(d,o.items)},m);return{index:t,total:r,file:u,measured:p.length,images:o.items.length}})}var yr=e=>P(xr(e));function xr({index:e,
total:t,measured:r,images:s,file:o}){return x`Shard ${e}/${t} measured ${r} of ${b(s,"image")} into ${I(o)}. Nothing is judged until the merge.`}async function br(e,t,r,{seed:s=0,decode:o="viewer",...i}={}){let n=He(typeof e=="string"?e:JSON.stringify(e)),m=Te(t),p=await O(i,a=>a.run("transform",{input:t,name:m,decode:o,seed:s,folder:process.cwd(),
steps:n,output:r}));if("unreadable"in p)throw ke([{name:m,reason:p.unreadable}]);F([[r,p.encoded]])}async function Sr(e){return(await import("./chunk-J4UQGRCH.js")).importFiles(e)}async function $r(e){let t={runs:e.length,dates:[e[0],e.at(-1)].flatMap(s=>s?.date.slice(0,10)??[]),hashers:B(e)};return Qe({...{title:"trend",withoutScript:"<code>hashproof history</code> prints the \
figures."},data:{trend:t}},await Ye("trend-page.js"))}function Or(e){let t=B(e);return t.length===0?`The history is empty.
`:[...t.flatMap(({name:s,points:o})=>ze(o).map(i=>{let{dataset:n}=i[0],m=n===void 0?s:`${s} on the dataset ${l(n)}`;return`${w(m)}

${Mr(i)}
`})),`${Ve(t.flatMap(({points:s})=>s)).join(`
`)}
`].join(`
`)}function Mr(e){let t=({notes:n})=>n.join(" "),r=[...new Set(e.map(t))].filter(Boolean),s=["Since","Commit","Version","Model","Runs","Status",...Ke(e[0])],o=e.map(n=>{let{since:m="",commit:p="",version:a="",
model:f,runs:h,outcome:d="unknown"}=n,u=r.indexOf(t(n))+1;return[m,p,a,f,`${h}`,d,...Je(n),...u?[`[${u}]`]:[]]});return[Xe([[...s,...r.length>0?["Note"]:[]],...o].map(n=>n.map(w))),...r.length>0?[""]:
[],...r.map((n,m)=>`[${m+1}] ${w(n)}`)].join(`
`)}export{er as a,Ot as b,ur as c,wr as d,yr as e,xr as f,br as g,Sr as h,$r as i,Or as j};
