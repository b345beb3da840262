import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{D as Le,E as Ar,F as Dr,G as Nr,I as Rt,b as He,c as Oe,f as Fe,g as lr,h as Ae,i as dr,l as De,n as Ne,r as gr,v as Ir,w as Hr,x as Be,y as Fr,z as jr}from"./chunk-ZUEHDT7S.js";import{a as Mr,
b as Me,c as q,d as Tr,e as kr,g as Pr}from"./chunk-7XJFLFQU.js";import{a as Re,b as Ee,f as ur}from"./chunk-EO3GJZVV.js";import{a as Cr,c as Ot}from"./chunk-UXTS7OQ5.js";import{a as Sr,
c as vr,d as Or,e as Rr}from"./chunk-T4APMJJD.js";import{a as Er}from"./chunk-U4WHGSF7.js";import{a as ae,c as _r}from"./chunk-I5SMBYGR.js";import{a as xt}from"./chunk-TGNZ2OMH.js";
import{a as vt}from"./chunk-VOE6FGZK.js";import{a as te,b as cr,q as br,u as wr,w as xr,z as $r}from"./chunk-Q2MVGZ7H.js";import{a as F,q as yr}from"./chunk-Q6ZUMBXR.js";import{a as G}from"./chunk-S73VYRO5.js";
import{a as D,b as ne}from"./chunk-RVJMEL3M.js";import{b as U,d as $t,g as mr,j as pr,k as St,l as je,o as fr,y as hr}from"./chunk-GG6NHVQC.js";import{a as ie,b as ee,c as ar,d as P,e as H}from"./chunk-C4PCV6SA.js";
import{a as y,b as $,c as k,e as I,f as R}from"./chunk-22EOE5YD.js";import{a as b,b as C}from"./chunk-RIQ4M3MM.js";import{a as _e}from"./chunk-RMSYMMWM.js";import{b as uo,d as wt}from"./chunk-EOWDN356.js";var as=uo((kc,Dt)=>{var Qe=process||{},ns=Qe.argv||[],Xe=Qe.env||{},No=!(Xe.NO_COLOR||ns.includes("--no-color"))&&(!!Xe.FORCE_COLOR||ns.includes("--color")||Qe.platform==="win32"||(Qe.stdout||{}).isTTY&&
Xe.TERM!=="dumb"||!!Xe.CI),_o=(e,t,r=e)=>s=>{let o=""+s,n=o.indexOf(t,e.length);return~n?e+Bo(o,t,r,n)+t:e+o+t},Bo=(e,t,r,s)=>{let o="",n=0;do o+=e.substring(n,s)+r,n=s+t.length,s=e.indexOf(t,n);while(~s);
return o+e.substring(n)},is=(e=No)=>{let t=e?_o:()=>String;return{isColorSupported:e,reset:t("\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:t("\x1B[3m","\x1B[23m"),underline:t("\x1B[4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t(
"\x1B[31m","\x1B[39m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[39m"),white:t("\x1B[37m","\x1B\
[39m"),gray:t("\x1B[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),
bgMagenta:t("\x1B[45m","\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[\
39m"),yellowBright:t("\x1B[93m","\x1B[39m"),blueBright:t("\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t(
"\x1B[100m","\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B[49m"),bgMagentaBright:t(
"\x1B[105m","\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};Dt.exports=is();Dt.exports.createColors=is});import{mkdir as ho}from"node:fs/promises";import{join as Mt}from"node:path";function Ve({fingerprint:e,version:t,threshold:r,cases:s,distinct:o}){let n=Fe(s);return{fingerprint:e,version:t,threshold:r,...n.length>0&&{mean:Oe(n.map(i=>i.mean)),matchRate:Oe(n.map(i=>i.matchRate))},
...o&&{differentMean:o.mean,falseMatchRate:o.falseMatches/o.pairs,auc:o.auc}}}var Et=1,lo=$t({fingerprint:Ee("SHA-256 of the hasher's type, options and files."),version:U(Ee("The spec's `version`.")),threshold:St(),mean:U(Re("Mean similarity, over the cases that are meant to ma\
tch.")),matchRate:U(Re("Match rate, over the same cases.")),differentMean:U(Re("Mean similarity of different images.")),falseMatchRate:U(Re("The share of pairs of different images that match.")),auc:U(
St())}),Br=$t({format:pr(Et),id:je({pattern:"^[0-9a-f]+$",description:"The entry is runs/ID.json, and its results are results/ID.json."}),content:Ee("A digest of what was measured; equal for a repeat."),
commit:U(je()),date:Ee("When the run was set off, or else recorded, in ISO 8601 and UTC."),status:mr(["pass","fail"],{description:"The newest run that passed is the baseline."}),hashers:fr(je(),lo)},{
title:"hashproof history entry"});async function ce(e){if(!P(e))throw new b(`There is no history folder at ${y(e)}.`);let t=[];for(let r of await te("runs/*.json",{cwd:e}))t.push(await lr(Mt(e,r),Br,"a history entry"));return t.length===
0&&await go(e),t.sort((r,s)=>r.date+r.id<s.date+s.id?-1:1)}async function go(e){let t=(await te("**",{cwd:e})).filter(s=>!/^readme/i.test(s)),r=t.some(s=>/^(runs|results)\/[\da-f]+\.json\..*partial$|^runs\/[\da-f]+\.json$/.
test(s));if(!(t.length===0||r))throw new b(`${y(e)} holds other files, and no history. Name a history folder, an empty one, or a results.json.`)}function Tt(e,{id:t}){return Mt(e,"results",`${t}.json`)}
var Lr=e=>F(JSON.stringify(e)).slice(0,20);async function yo(e,t,r={}){let{commit:s,run:o,date:n=new Date}=r,i=Lr([t.fixtures,t.hashers,t.gate,t.sealed]);await ho(e,{recursive:!0});let a=await ce(e),c=o===
void 0?a.findLast(d=>d.commit===s&&d.content!==i):void 0,m=Lr([s,o,i,c?.id]),[p,f]=[a.find(d=>d.id===m),a.at(-1)];if(p&&(p.status==="pass"||t.status==="fail")||f&&f.commit===s&&f.content===i&&f.status===
t.status)return!1;let u=a.findLast(d=>d.commit===s&&d!==p),h=Math.max(p?Date.parse(p.date):n.getTime(),u?Date.parse(u.date)+1:0),l={format:Et,id:m,content:i,commit:s,date:new Date(h).toISOString(),status:t.
status,hashers:Object.fromEntries(Object.entries(t.hashers).map(([d,w])=>[d,Ve(w)]))};return G([[Tt(e,l),`${JSON.stringify(t)}
`],[Mt(e,"runs",`${m}.json`),`${JSON.stringify(l,null,2)}
`]]),!0}async function bo(e){return(await import("./chunk-OXWLF32S.js")).importFiles(e)}function E(e){return e===void 0?"":k(e<1-1e-9?Math.min(e,.999):e,1)}function N(e){return e>0&&e<.01?"less than 0.01":e.toLocaleString("en-US",{maximumSignificantDigits:2,notation:e>=1e15?"scientific":e>=1e6?"compact":"standard",compactDisplay:"long"})}function W(e){return e===
0?"none":e>.1?k(e,0):`1 in ${N(1/e)}`}function Vr({estimate:e,low:t,high:r},s){if(e===void 0)return`up to ${N(r)} ${s}`;let o=N(t)===N(r)?"":` (${N(t)} to ${N(r)})`;return`about ${N(e)} ${s}${o}`}function wo({
database:e,queries:t,falseMatches:r,flaggedAccounts:s,flagAfter:o,imagesNeeded:n}){let i=s?` and, if uploads are independent, ${Vr(s,`accounts flagged at ${$(o,"match","matches")}`)}`:"",a=n?`; that i\
s an extrapolation, which about ${N(n)} images would settle`:"",c=m=>Number(m.toPrecision(2))===m?N(m):m.toLocaleString("en-US");return`, so ${c(t)} queries against ${c(e)} images would give ${Vr(r,"f\
alse matches")}${i}${a}`}function me(e,{threshold:t,distinct:r,cases:s}){let o=Fe(s).map(({matchRate:h})=>h),n=o.length>0?Oe(o):void 0,{pairs:i,falseMatches:a,rateLowerBound:c,rateUpperBound:m,scale:p}=r,
f=n===void 0?"":`${E(n)} of edited copies and `,u=a===0?`none of ${$(i,"pair")} of different images, which only shows that the rate is below ${W(m)}`:`${W(a/i)} pairs of different images (${W(c)} to ${W(
m)})`.replace("% pairs","% of pairs");return`At ${E(t)}, ${y(e)} matches ${f}${u}${p?wo(p):""}.`}function pe(e){return e===0?"no false match":`a false-match rate of ${W(e)}`}function fe({misses:e}){return e.
length===0?"no edit":I(e.map(t=>t.case))}function ue({imagesNeeded:e}){return e?`This is an extrapolation: a rate so low takes about ${N(e)} images to measure.`:""}function Ue(e,{length:t,distinct:r}){
let{lookAlikes:s,misidentified:o,bits:n,closest:i=[]}=r??{},[a]=i,[c]=o?.examples??[],[m]=s?.categories??[];return[a&&`the closest different images are ${y(a.a)} and ${y(a.b)}, at ${E(a.similarity)}`,
s&&m&&`images of one category average ${E(s.within)}, against ${E(s.between)} between categories; most alike is ${y(m.name)} at ${E(m.mean)}`,o&&c&&`${o.count.toLocaleString("en-US")} of ${$(o.copies,
"copy","copies")} are nearer to another image than to their own, such as ${y(c.a)} after ${y(c.case)}, to ${y(c.b)}`,n&&`its ${t} bits act as about ${Math.round(n.effective)} independent ones; ${$(n.biased.
length,"is","are")} biased and ${$(n.correlatedPairs,"pair is","pairs are")} correlated`].flatMap(f=>f?[`${y(e)}: ${f}.`]:[])}function Ge(e){return Object.entries(e).filter(r=>r[1].distinct!==void 0).
sort(([,r],[,s])=>(s.distinct.advice.recall??0)-(r.distinct.advice.recall??0))}var Te={mean:"mean",matchRate:"match rate",recall:"recall",separation:"separation",auc:"AUC",equalErrorRate:"equal-error rate",averagePrecision:"\xB5AP",recallAtTarget:"recall at target rate",recallAtPrecision:"\
recall at target precision"},L={worse:"worse",better:"better",unclear:"not conclusive",same:"within tolerance"};function kt({before:e,after:t}){let r=Math.abs(t-e)*100;return`${E(e)} \u2192 ${E(t)}${r<
.05?"":` ${t>e?"\u25B2":"\u25BC"} ${r.toFixed(1)}`}`}var Ur=["worse","better","unclear","same"],Pt=(e,t)=>Ur.indexOf(e.verdict)-Ur.indexOf(t.verdict);function le({separation:e,falseMatches:t,overall:r,
cases:s,curves:o}){let n=(p,f)=>({id:f,figure:Te[p.figure],text:kt(p),verdict:p.verdict,amount:p.after-p.before}),i=(p,f)=>p===void 0?"nowhere":`${p}${f}`,a=[...o.map(({id:p,unit:f,before:u,after:h,verdict:l})=>({
id:p,figure:"holds to",text:`${i(u,f)} \u2192 ${i(h,f)}`,verdict:l})),...s.flatMap(({id:p,changes:f})=>f.map(u=>n(u,p)))].filter(({verdict:p})=>p!=="same");a.sort((p,f)=>Math.abs(f.amount??1)-Math.abs(
p.amount??1));let c=[...e?[e]:[],...r].map(p=>n(p));return[...(t?[t]:[]).filter(({before:p,after:f})=>p!==f).map(({before:p,after:f,verdict:u})=>({figure:"false matches",text:`${W(p)} \u2192 ${W(f)}`,
verdict:u})),...c.some(({amount:p})=>p!==0)?c:[],...a].sort(Pt)}function K({hasher:e,against:t,baseVersion:r,fixtures:s,tested:o,compatibility:n},{hashers:i,fixtures:a}){let{version:c,distinct:m}=i[e]??
{},p=c!==r&&c!==void 0&&r!==void 0?` (${y(r)} \u2192 ${y(c)})`:"",f=Ne({hasher:e,against:t})+p,{changed:u,drifted:h,sameLength:l,required:d}=n,w=`${u===0?"none":u} of ${$(s,"hash","hashes")} changed`,
g=l?u===0?"":`, and ${h===0?"all still":`${h} no longer`} match their old hash`:", to another length",x=o?"":" Too few fixtures for a statistical test, so the tolerance alone decides.",S=u>0&&m&&m.images>
a.length?" Of the figures compared, only false matches count the extra images.":"";return`${f}: ${w}${g}${d===!1&&u>0?" (not gated)":""}.${x}${S}`}function de({added:e,gone:t,incomparable:r}){let s=(i,a)=>i.
length>0?[`${$(i.length,a)} (${I(i,5)})`]:[],o=({hashers:i,cases:a,fixtures:c})=>[...s(i,"hasher"),...s(a,"case"),...s(c,"fixture")],n={New:o(e),Gone:o(t),"Not comparable, because the transform now gi\
ves other pixels":s(r,"case")};return Object.entries(n).flatMap(([i,a])=>a.length>0?[`${i}: ${a.join(", ")}.`]:[])}function Y({holdsTo:e,unit:t,required:r,points:s,limit:o}){let n=gr(s,r),i=n<0?[]:s.slice(n).filter(({matchRate:c})=>c>=r),a=[e===void 0?`does not hold even at ${s[0]?.value}${t}`:`holds to ${e}${t}`];
return a.push(n<0?"the end of the range":e===void 0?"":`breaks at ${s[n].value}${t}`),i.length>0&&a.push(`holds again at ${i.map(({value:c})=>c+t).join(", ")}`),a.filter(Boolean).join(", ")+(o===void 0?
"":` (expected ${o}${t})`)}function qe({points:e}){return e.map(({matchRate:t})=>"\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"[Math.max(0,Math.min(7,Math.floor(t*7)))]).join("")}var xo=["fail","pass","ungated"],$o={"min-similarity":"min \u2265","mean-similarity":"mean \u2265","match-rate":"match rate \u2265","max-similarity":"max \u2264"};function ke(e){return xo.find(t=>e.includes(
t))??"ungated"}function z({comparisons:e,failures:t,accepted:r},s,{cases:o,curves:n}){let i=f=>new Set(f.flatMap(u=>u.hasher===s&&u.kind==="regression"?[u.case]:[])),[a,c]=[i(t),i(r)],m=new Set(e.flatMap(
f=>f.hasher===s?f.cases.map(({id:u})=>u):[])),p=new Map;for(let{points:f,limit:u,required:h}of n)for(let l of f.slice(0,f.findIndex(({value:d})=>d===u)+1))p.set(l.case,Math.max(h,p.get(l.case)??0));return o.
map(f=>{let{id:u,checks:h,matchRate:l}=f,d=h.map(Gr),w=p.get(u);return w!==void 0&&d.push(Gr({expect:"match-rate",limit:w,passed:l>=w})),c.has(u)?d.push({outcome:"ungated",text:"regression accepted"}):
m.has(u)&&d.push({outcome:a.has(u)?"fail":"pass",text:"must not regress"}),{...f,outcome:ke(d.map(({outcome:g})=>g)),limits:[...new Set(d.map(({text:g})=>g))].join(", ")||"not gated"}})}function Gr({expect:e,
limit:t,passed:r}){return{outcome:r?"pass":"fail",text:`${$o[e]} ${Number((t*100).toPrecision(10))}%`}}function We({comparisons:e,failures:t},r,{distinct:s}){return e.some(({hasher:i,falseMatches:a})=>i===
r&&a?.verdict==="worse")&&t.some(({hasher:i,kind:a})=>i===r&&a==="separation")?"fail":s?.outcome??"ungated"}function Ke(e,t,{cases:r,curves:s}){let o=new Map;for(let n of r){let i=o.get(n.id);o.set(n.
id,{...i,...n,checks:[...i?.checks??[],...n.checks]})}return z(e,t,{cases:[...o.values()],curves:s})}function he(e){let{fixtures:t,hashers:r,failures:s,accepted:o,baseline:n,comparisons:i}=e,a=Object.values(r),c=Math.max(So(e),s.length),m=Object.entries(r).flatMap(([l,d])=>z(e,l,d)).filter(({outcome:l})=>l===
"ungated").length,p=new Set(a.flatMap(({cases:l})=>l.map(({id:d})=>d))),f=i.some(({against:l})=>l===void 0),u=[`${$(a.length,"hasher")}, ${$(p.size,"case")}, ${$(t.length,"fixture")}.`,n?`${f?"Compare\
d":"Nothing pairs"} with ${n.source}.`:"No baseline.",...m>0?[`${$(m,"result")} measured but not gated.`]:[]].join(" "),h=(l,d)=>({outcome:l,headline:d,scope:u,checks:c});return s.length>0?h("fail",`${s.
length} of ${$(c,"check")} failed`):c===0?h("ungated","measured, but nothing was checked"):o.length>0?h("pass",`passed, with ${$(o.length,"failure")} accepted`):h("pass",c===1?"the one check passed":`\
all ${$(c,"check")} passed`)}function So({hashers:e,comparisons:t,baseline:r,failures:s,accepted:o}){let n=Object.values(e).flatMap(({cases:c,curves:m,distinct:p,checks:f,pairs:u})=>[...f,...u,...c.flatMap(
({checks:h})=>h),...[...m,p].filter(h=>h?.limit!==void 0)]),i=t.flatMap(({cases:c,overall:m,separation:p,falseMatches:f,compatibility:u})=>[...c,m[0],p??f?.gated,u.required!==!1]),a=[...s,...o].filter(
({kind:c})=>c==="loosened").length;return n.length+i.filter(Boolean).length+Math.max(a,r?1:0)}function ge({metric:e,length:t,threshold:r}){return`${e==="hamming"?$(t,"bit"):`cosine of ${$(t,"value")}`}\
, matches from ${E(r)}`}function J({distinct:e}){if(!e)return"not measured";let t=e.outcome==="ungated"?", not gated":"";return`${e.falseMatches.toLocaleString("en-US")} of ${$(e.pairs,"pair")} match,\
 the closest at ${E(e.max)}${t}`}function It(e){let t=({kind:i,hasher:a=""})=>i!=="loosened"&&Object.hasOwn(e.hashers,a)?a:void 0,r=e.baseline?[_("loosened","pass",`Compared with ${e.baseline.source}.`)]:[],s=[...Object.entries(e.hashers).
map(([i,a])=>({name:i,cases:qr(vo(e,i,a),e,c=>t(c)===i)})),{name:"hashproof",cases:qr(r,e,i=>t(i)===void 0)}].filter(({cases:i})=>i.length>0),o=s.map(({name:i,cases:a})=>Pe("testsuite",{name:i,...Wr(a)},
a.map(c=>Oo(i,c)))),n=s.flatMap(({cases:i})=>i);return`<?xml version="1.0" encoding="UTF-8"?>
${Pe("testsuites",{name:"hashproof",...Wr(n)},o)}
`}function _(e,t,r=""){return{name:e,outcome:t,detail:r,failures:[],accepted:[]}}function vo(e,t,r){let s=a=>a?"pass":"fail",o=e.comparisons.filter(a=>a.hasher===t),n=o.map(a=>K(a,e)).join(" "),i=o.some(
({compatibility:a})=>a.required!==!1);return[...Ke(e,t,r).map(({id:a,outcome:c,mean:m,min:p,matchRate:f,limits:u})=>_(a,c,`mean ${k(m)}, min ${k(p)}, match rate ${k(f)} (${u})`)),...r.curves.map(a=>_(
a.id,a.outcome,Y(a))),_("distinct",r.distinct?.outcome??"ungated",J(r)),...r.checks.map(({expect:a,actual:c,passed:m})=>_(a,s(m),`${c??""}`)),...r.pairs.map(a=>_(De(a),s(a.passed),k(a.similarity))),...o.
length>0?[_("compatibility",i?"pass":"ungated",n)]:[],...o.some(a=>a.separation??a.falseMatches?.gated)?[_("separation","pass")]:[],...o.some(({overall:a})=>a.length>0)?[_("regression","pass")]:[]]}function qr(e,t,r){
let s=new Map;for(let n of e)ke([s.get(n.name)?.outcome,n.outcome])===n.outcome&&s.set(n.name,n);let o=n=>{let i=n.check??n.case??n.kind;return s.get(i)??s.set(i,_(i,"ungated")).get(i)};for(let n of t.
accepted.filter(r))o(n).accepted.push(n),n.case===void 0&&(o(n).outcome="ungated");for(let n of t.failures.filter(r))o(n).failures.push(n),o(n).outcome="fail";return[...s.values()]}function Wr(e){let t=r=>e.
filter(s=>s.outcome===r).length;return{tests:e.length,failures:t("fail"),errors:0,skipped:t("ungated")}}function Oo(e,{name:t,outcome:r,detail:s,failures:o,accepted:n}){let i=o.map(({message:m})=>m),a={
type:o[0]?.kind??"expectation",message:i[0]??s},c=n.length>0?`Accepted: ${n.map(({message:m})=>m).join(" ")}`:"Not gated.";return Pe("testcase",{classname:e,name:t},[...r==="fail"?[Pe("failure",a,i.map(
Ct))]:[],...r==="ungated"?[Pe("skipped",{message:c},[])]:[],...s?[`<system-out>${Ct(s)}</system-out>`]:[]])}function Pe(e,t,r){let s=[e,...Object.entries(t).map(([o,n])=>`${o}="${Ct(String(n))}"`)].join(
" ");return r.length===0?`<${s}/>`:[`<${s}>`,...r,`</${e}>`].join(`
`)}function Ct(e){return R(e).replace(/[\p{Cs}\ufffe\uffff]/gu,"\uFFFD").replace(/[&<>"]/g,t=>`&#${t.charCodeAt(0)};`)}var Ye=e=>`add the label \`hashproof:accept-${e}\` and run the job again, or pass \`--accept ${e}\``,ye={expectation:"Fix the hasher, or change the spec if the new figure is acceptable.",distinct:"Rai\
se the hasher's `threshold`, or group views of one item under `distinct.same`.",regression:`If the loss of robustness is meant, ${Ye("regression")}.`,separation:`Check the model for a collapse, as aft\
er a bad export or quantisation. If it is meant, ${Ye("separation")}.`,compatibility:`Stored hashes need a re-index. To accept that, ${Ye("compatibility")}.`,loosened:`If the weaker gate is meant, ${Ye(
"loosened")}.`};function Ro(e){return e.length}function ze(e,t){let r=t||{},s=(r.align||[]).concat(),o=r.stringLength||Ro,n=[],i=[],a=[],c=[],m=0,p=-1;for(;++p<e.length;){let d=[],w=[],g=-1;for(e[p].length>m&&(m=e[p].
length);++g<e[p].length;){let x=Eo(e[p][g]);if(r.alignDelimiters!==!1){let v=o(x);w[g]=v,(c[g]===void 0||v>c[g])&&(c[g]=v)}d.push(x)}i[p]=d,a[p]=w}let f=-1;if(typeof s=="object"&&"length"in s)for(;++f<
m;)n[f]=Kr(s[f]);else{let d=Kr(s);for(;++f<m;)n[f]=d}f=-1;let u=[],h=[];for(;++f<m;){let d=n[f],w="",g="";d===99?(w=":",g=":"):d===108?w=":":d===114&&(g=":");let x=r.alignDelimiters===!1?1:Math.max(1,
c[f]-w.length-g.length),v=w+"-".repeat(x)+g;r.alignDelimiters!==!1&&(x=w.length+x+g.length,x>c[f]&&(c[f]=x),h[f]=x),u[f]=v}i.splice(1,0,u),a.splice(1,0,h),p=-1;let l=[];for(;++p<i.length;){let d=i[p],
w=a[p],g=r.fillRows===!1?Math.max(1,i[p===1?0:p].length):m;f=-1;let x=[];for(;++f<g;){let v=d[f]||"",S="",O="";if(r.alignDelimiters!==!1){let M=c[f]-(w[f]||0),j=n[f];if(j===114)S=" ".repeat(M);else if(j===
99){let B=M/2;M%2?(S=" ".repeat(B+.5),O=" ".repeat(B-.5)):(S=" ".repeat(B),O=S)}else O=" ".repeat(M)}r.delimiterStart!==!1&&!f&&x.push("|"),r.padding!==!1&&!(r.alignDelimiters===!1&&v==="")&&(r.delimiterStart!==
!1||f)&&x.push(" "),r.alignDelimiters!==!1&&x.push(S),x.push(v),r.alignDelimiters!==!1&&x.push(O),r.padding!==!1&&x.push(" "),(r.delimiterEnd!==!1||f!==g-1)&&x.push("|")}l.push(r.delimiterEnd===!1?x.join(
"").replace(/ +$/,""):x.join(""))}return l.join(`
`)}function Eo(e){return e==null?"":String(e)}function Kr(e){let t=typeof e=="string"?e.codePointAt(0):0;return t===67||t===99?99:t===76||t===108?108:t===82||t===114?114:0}function Yr(e){return e.split(/("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-f]{4})*"|`[^`"]+`)/u).map((t,r)=>r%2===0?{text:t,literal:!1}:{text:t.startsWith("`")?t.slice(1,-1):JSON.parse(t),literal:!0})}var Mo=200,To=3e3;function Ht(e,t=Mo){let r=[...R(e.slice(0,2*t+1))];return r.length>t?`${r.slice(0,t).join("")}\u2026`:r.join("")}function T(e){return/^[^`|<]+$/.test(e)?`\`${Ht(e)}\``:Ft(e)}function Ft(e){
return`<code>${Ht(e).replace(/[!-/:-@[-`{-~]/g,t=>`&#${t.charCodeAt(0)};`)}</code>`}function X(e){return Yr(Ht(e,To)).map(({text:t,literal:r})=>r?T(t):ko(t)).join("")}function ko(e){return e.replace(/[\\`*_[\]<>|~&$!]/g,
"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,"$&&#8203;")}function zr(e){let t=(e.match(/`+/g)??[]).reduce((s,o)=>Math.max(s,o.length),2),r="`".repeat(t+1);return`${r}text
${e}
${r}`}var jt={pass:"\u2705",fail:"\u274C",ungated:"\u2796"};function Q(e,t){let r=e.slice(0,t).map(s=>`- ${X(s)}`);return e.length>t&&r.push(`- \u2026 and ${e.length-t} more, in \`results.json\``),r.join(`
`)}function Je(e,t){return{important:e==="fail",cells:[jt[e],...t]}}function V(e,t,r){if(t.length===0)return"";let s=new Set(t.toSorted((a,c)=>Number(c.important??0)-Number(a.important??0)).slice(0,r)),
o=t.filter(a=>s.has(a)).map(({cells:a})=>a),n=e.map(a=>a.endsWith(":")?"r":""),i=t.length>r?`

\u2026 and ${$(t.length-r,"more row")}, in \`results.json\`.`:"";return ze([e.map(a=>a.replace(/:$/,"")),...o],{align:n,alignDelimiters:!1})+i}function be(e,t){return t&&`<details><summary>${e}</summa\
ry>

${t}

</details>`}var Jr=["Hasher","Case","Figure","Change","",""],Po=15;function Qr(e,t){let{comparisons:r,baseline:s}=e;if(r.length===0&&!s)return[];let o=[...r.map(p=>K(p,e)),...s?de(s):[]],n=r.flatMap(p=>le(p).map(
f=>({...f,who:Ne(p)}))).sort(Pt),i=({id:p,verdict:f})=>f==="same"||p!==void 0&&f==="unclear",a=n.filter(p=>!i(p)).slice(0,Po),c=n.filter(p=>!a.includes(p)),m=c.every(i)?`${$(c.length,"change")} within\
 the tolerance or not conclusive`:$(c.length,"more change");return["### What changed",Q(o,t),V(Jr,a.map(Xr),t),be(m,V(Jr,c.map(Xr),t))]}function Xr({who:e,id:t,figure:r,text:s,verdict:o,amount:n}){let i=o===
"worse"?`**${L[o]}**`:L[o];return{cells:[X(e),t===void 0?"overall":T(t),r,s,Co(n??0),i]}}function Co(e){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(e)*50)))}var Io=2,Ho=15,Fo=40;function Zr({hashers:e,comparisons:t},r){return r<Ho?[]:Object.entries(e).flatMap(([o,{curves:n}])=>n.flatMap(i=>{let a=t.find(p=>p.hasher===o&&p.curves.some(({id:f,verdict:u})=>f===
i.id&&(u==="worse"||u==="better")));if(!a&&i.outcome!=="fail"||i.points.length<3||i.points.length>Fo)return[];let c=i.points.map(p=>a?.cases.find(({id:f})=>f===p.case)?.changes.find(({figure:f})=>f===
"matchRate")?.before),m=c.every(p=>p!==void 0)?{label:a?.against===void 0?"the baseline":T(a.against),rates:c}:{label:"the limit",rates:i.points.map(()=>i.required)};return jo(o,i,m)})).slice(0,Io)}function jo(e,{
id:t,points:r},s){let o=n=>`[${n.map(i=>(i*100).toFixed(1)).join(", ")}]`;return[`${T(e)} along ${T(t)}: the bars are this run, and the line is ${s.label}.`,"","```mermaid",'%%{init: {"xyChart": {"hei\
ght": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${r.map(({value:n})=>`"${n}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  \
bar ${o(r.map(({matchRate:n})=>n))}`,`  line ${o(s.rates)}`,"```"].join(`
`)}function es(e,t){let r=Ge(e.hashers),[s]=r;if(!s)return[];let o=r.map(([a,{distinct:c}])=>({cells:[T(a),E(c.advice.recall),c.advice.threshold===void 0?"none is strict enough":T(`threshold: ${c.advice.
threshold}`),c.advice.recall===void 0?"":X(fe(c.advice)),...[c.auc,c.equalErrorRate,c.averagePrecision].map(E)]})),{advice:n}=s[1].distinct,i=[`Ranked at ${pe(n.target)}. ${ue(n)}`.trim(),V(["Hasher",
"Recall:","Line to commit","Would miss","AUC:","Equal error:","\xB5AP:"],o,t),Q(r.flatMap(([a,c])=>Ue(a,c)),t)];return[Q(r.map(([a,c])=>me(a,c)),t),be("Thresholds and false matches",i.join(`

`))]}function ts(e,t){let r=Object.entries(e.hashers).map(([s,o])=>{let n=z(e,s,o).map(({outcome:p})=>p),i=e.failures.some(p=>p.hasher===s),a=o.checks.length+o.pairs.length>0?"pass":"ungated",c=i?"fail":ke(
[...n,o.distinct?.outcome,a]),m=o.version===void 0?T(s):`${T(s)} ${T(o.version)}`;return Je(c,[m,ge(o),Ao(n),J(o)])});return V(["","Hasher","Hash","Cases","Different images"],r,t)}function Ao(e){return Object.
entries({fail:"failed",pass:"passed",ungated:"not gated"}).flatMap(([s,o])=>{let n=e.filter(i=>i===s).length;return n>0?[`${n} ${o}`]:[]}).join(", ")||"none"}function rs({hashers:e},t){let r=Object.entries(
e).flatMap(([s,{curves:o}])=>o.map(n=>Je(n.outcome,[T(s),T(n.id),qe(n),Y(n)])));return V(["","Hasher","Range","Match rate","Breaking point"],r,t)}function ss(e,t){return Object.entries(e.hashers).slice(
0,t).map(([r,s])=>{let o=z(e,r,s).map(({id:n,test:i,mean:a,min:c,matchRate:m,outcome:p,limits:f})=>Je(p,[i===void 0?"":T(i),T(n),...[a,c,m].map(E),f]));return be(`${Ft(r)}: ${$(o.length,"case")}`,V(["",
"Test","Case","Mean:","Min:","Match rate:","Expected"],o,t))})}function At(e,t=Number.POSITIVE_INFINITY){let r=os(e,Number.POSITIVE_INFINITY);for(let s=1e3;Buffer.byteLength(r)>t&&s>0;)s=Math.floor(s*.7),r=os(e,s);return r}function Mc(e){return`## \u26A0\uFE0F hashproof co\
uld not run

${zr(e.slice(0,8e3))}
`}function os(e,t){let{outcome:r,headline:s,scope:o}=he(e);return`${[`## ${jt[r]} hashproof: ${s}`,X(o),...Do(e,t),...Qr(e,t),...Zr(e,t),ts(e,t),rs(e,t),...es(e,t),Q(e.notices,Math.min(t,20)),...ss(e,
t)].filter(Boolean).join(`

`)}
`}function Do({failures:e,accepted:t},r){let s=n=>Q(n.map(({message:i})=>i),Math.min(r,10));return[...[...new Set(e.map(({kind:n})=>n))].flatMap(n=>[`### Failed: ${n}`,s(e.filter(i=>i.kind===n)),ye[n]]),
...t.length>0?["### Accepted",s(t)]:[]]}var cs=wt(as(),1);function Lo(e,t=!1){let{bold:r,dim:s,green:o,red:n,yellow:i}=cs.default.createColors(t),a={pass:o("\u2713"),fail:n("\u2717"),ungated:s("\u2013")},c=[];for(let[l,d]of Object.entries(e.hashers)){let w=d.
cases.reduce((v,{id:S})=>Math.max(v,S.length),16),g=(v,S,O)=>`  ${v} ${R(S).padEnd(w)}  ${O}`,x=v=>v.map(S=>S.padStart(6)).join("  ");c.push(`${r(R([l,d.version??[]].flat().join(" ")))} ${s(`(${ge(d)}\
)`)}`),d.cases.length>0&&c.push(s(g(" ","",x(["mean","min","match"]))));for(let{id:v,mean:S,min:O,matchRate:M,outcome:j,limits:B}of z(e,l,d))c.push(g(a[j],v,`${x([S,O,M].map(E))}  ${s(B)}`));for(let v of d.
curves)c.push(g(a[v.outcome],v.id,`${qe(v)}  ${Y(v)}`));c.push(g(a[We(e,l,d)],"different images",J(d)),"")}for(let[l,d]of Ge(e.hashers)){let{advice:w}=d.distinct;if(c.push(R(me(l,d))),w.threshold===void 0||
w.recall===void 0)continue;let g=`matches ${E(w.recall)} of copies and would miss ${fe(w)}`;c.push(s(R(`  For ${pe(w.target)}, \`threshold: ${w.threshold}\` ${g}. ${ue(w)}`).trimEnd()))}c.at(-1)&&c.push(
"");for(let l of e.comparisons){let d=le(l).filter(({id:w,verdict:g})=>w===void 0||g!=="unclear");c.push(R(K(l,e)));for(let{id:w="overall",figure:g,text:x,verdict:v}of d)c.push(`  ${R(w)}, ${g}: ${x} ${(v===
"worse"?n:s)(L[v])}`)}c.at(-1)&&c.push("");let m=e.baseline?de(e.baseline):[];for(let l of[...m,...e.notices])c.push(`${i("note")} ${R(l)}`);for(let{message:l}of e.accepted)c.push(`${i("accepted")} ${R(
l)}`);for(let{message:l}of e.failures)c.push(`${a.fail} ${R(l)}`);for(let l of new Set(e.failures.map(({kind:d})=>d)))c.push(s(ye[l]));c.at(-1)&&c.push("");let{outcome:p,headline:f,scope:u}=he(e),h={pass:o(
"PASS"),fail:n("FAIL"),ungated:i("UNCHECKED")}[p];return`${[...c,`${r(h)}: ${f}. ${R(u)}`].join(`
`)}
`}function Vo(e){return e.length===0?`The history is empty.
`:[...new Set(e.flatMap(({hashers:r})=>Object.keys(r)))].map(r=>`${R(r)}

${Go(e,r)}
`).join(`
`)}var Uo=["mean","matchRate","differentMean","falseMatchRate"];function Nt(e,t){let r=[],s=({hashers:o,status:n})=>JSON.stringify([o[t].fingerprint,o[t].version,n]);for(let o of e.filter(({hashers:n})=>Object.
hasOwn(n,t))){let n=r.at(-1);n&&s(n[0])===s(o)?n.push(o):r.push([o])}return r}function Go(e,t){let r=Nt(e,t),s=r.map((n,i)=>{let{date:a,commit:c="",status:m}=n[0],p=n.at(-1).hashers[t],f=r.slice(0,i).
findLast(([h])=>h.status==="pass")?.at(-1)?.hashers[t],u=Uo.map(h=>{let[l,d]=[p[h],f?.[h]];return l===void 0?"":k(l)+(d===void 0||k(d)===k(l)?"":l>d?" \u25B2":" \u25BC")});return[a.slice(0,10),c.slice(
0,7),p.version??"",p.fingerprint.slice(0,8),`${n.length}`,m,...u].map(R)});return ze([["Since","Commit","Version","Model","Runs","Status","Copies","Match rate","Different","False matches"],...s])}import{randomUUID as vi}from"node:crypto";import{lstatSync as Oi,rmSync as Ri}from"node:fs";import{mkdir as Ei,readFile as Mi,writeFile as io}from"node:fs/promises";import{basename as Ti,dirname as ki,
extname as Pi,join as or,resolve as Ci}from"node:path";import{fileURLToPath as Ii}from"node:url";function Ze(e){let t=e.flatMap(r=>r.split(/[\s,]+/)).filter(Boolean);return[...new Set(t)].map(r=>{let s=vt.find(o=>o===r);if(!s)throw new b(`Cannot accept ${y(r)}. ${Er(r,vt)}`);return s})}import{statSync as Yo}from"node:fs";import{readFile as zo}from"node:fs/promises";function ms({decode:e,maxSize:t,seed:r,folder:s},o,{cache:n=!0,...i}){let a=n?jr(`thumbnails ${Fr()} ${e} ${t}`):void 0,c=new Map,m=l=>c.get(l)??c.set(l,a?.read(l)??new Map).get(l),p=new Set,f=new Set,
u,h=({sha256:l},{key:d,cacheable:w},g)=>{m(l).set(d,g),w?p.add(l):f.add(d)};return{wants:({path:l,sha256:d},{key:w})=>o.has(l)&&!m(d).has(w),keep:h,adopt(l){u=Promise.resolve(l)},async take(l,d){let{file:w,
path:g,sha256:x}=l,v=m(x),S=d.filter(({key:O})=>!v.has(O));if(S.length>0){u??=vr([],i);let O=await u,M=S.map(({steps:B})=>B),j=await O.run("thumbnails",{input:w,name:g,decode:e,maxSize:t,seed:r,folder:s,
chains:M});if("unreadable"in j||j.sha256!==x)throw new b(`${y(g)} changed during the run.`);for(let[B,ir]of S.entries())h(l,ir,{...j.thumbnails[B],...!ir.cacheable&&{preview:!0}})}return d.map(({key:O})=>v.
get(O))},async close(){let l=u?.then(({close:d})=>d(),()=>{});for(let d of p)a?.write(d,new Map([...m(d)].filter(([w])=>!f.has(w))));await l}}}var we=e=>JSON.stringify([e.path,e.case]);var qo=100,Wo=700,Ko=.3;function _t(e,t){return Hr(e,Math.max(1,Math.floor(qo/(t+1))))}function A(e,t,r=Number.POSITIVE_INFINITY){return e.flatMap(s=>s.slice(t,r).map(({shots:o},n)=>({shots:o,rank:n}))).
sort((s,o)=>s.rank-o.rank).map(({shots:s})=>s)}function ps(e,t,r){let{hashers:s,cases:o,gridFixtures:n}=e,i=e.failures.map(({failures:g})=>g[0].evidence),a=e.failures.flatMap(({failures:g})=>g.map(x=>x.
evidence)),c=s.flatMap(({cells:g})=>g.map(x=>x.worst)),m=s.flatMap(({distinct:g,listed:x})=>[g?.closest??[],x]),p=s.map(({distinct:g})=>g?.strays??[]),f=g=>[{path:g},...o.map(({id:x})=>({path:g,case:x}))],
u=_t(n,o.length),h=new Map,l=0,d=(g,x=Number.POSITIVE_INFINITY)=>{for(let v of g){let S=v.filter(M=>!h.has(we(M))&&t(M)!==void 0),O=He(S.map(M=>u.includes(M.path)?0:t(M)));if(!(O>0&&l+O>x||h.size+S.length>
Wo)){l+=O;for(let M of S)h.set(we(M),M)}}};d(A(i,0,1)),d(A(a,0,1),r),d(u.flatMap(f).map(g=>[g])),d([...A(a,1),...A(m,0,2),...A(c,0,1)],r);let w=r*Ko;return d([...A(m,2,4),...A(c,1,3)],w),d([...A(m,4,10),
...A(p,0,3),...A(c,3,6)],w),d([...n.map(f),...A([...m,...p,...c],0)],w),[...h.values()]}var Jo=.035,Xo=6e6,Qo=25e3;function et(e,t,r){let s=Be(t.filter(({sampled:n})=>n).map(({path:n})=>n)),o=_t(s,new Set(e.cases.map(({id:n})=>n)).size);return{spec:e,images:t,studio:ms(e,new Set(o),r)}}var xe=e=>({
byShot:{},notes:[`No pictures: ${e}`]});async function Bt(e,t,r){let{sitters:s,notes:o}=await en(t,r),n=await Zo(t,r.spec),i=e.cases.map(({id:l})=>l).filter(l=>!n.has(l));i.length>0&&o.push(`Not pictu\
red, as the spec no longer makes the same edit: ${$(i.length,"case")} (${I(i)}).`);let a=He(t.fixtures.map(({path:l})=>s.get(l)?.bytes??0))*n.size,c=r.unhurried?Number.POSITIVE_INFINITY:Math.max(Xo,a*
Jo),p=ps(e,({path:l,case:d=""})=>n.has(d)&&s.has(l)?s.get(l).bytes+Qo:void 0,c),f=new Map,u=[];await Promise.all([...new Set(p.map(({path:l})=>l))].map(async l=>{let d=p.filter(x=>x.path===l),w=s.get(
l),g=await r.studio.take(w,d.map(x=>n.get(x.case??""))).catch(x=>{u.push(C(x))});for(let[x,{jpeg:v,...S}]of(g??[]).entries()){let O=Buffer.from(v).toString("base64");f.set(we(d[x]),{data:O,...S,...w.unchecked&&
{preview:!0}})}})),u.length>0&&o.push(`Could not picture ${$(u.length,"image")}. ${u.sort()[0]}`);let h=p.map(we).filter(l=>f.has(l));return{byShot:Object.fromEntries(h.map(l=>[l,f.get(l)])),notes:o}}
async function Zo({hashers:e},t){let r=t.cases.map(i=>({...i,hashers:[]})),{variants:s}=await Dr({...t,hashers:[],cases:r}),o=new Map(Object.values(e).flatMap(({cases:i})=>i.map(({id:a,signature:c})=>[
a,c]))),n=s.filter(({id:i,signature:a})=>i===""||o.get(i)===a);return new Map(n.map(i=>[i.id,i]))}async function en({fixtures:e},{images:t,digests:r}){let s=new Map(e.map(({path:c,sha256:m})=>[c,m])),
o=new Map,n=new Set;for(let{path:c,file:m}of t){let p=Yo(m,{throwIfNoEntry:!1})?.size,f=r?r.get(c):await tn(m);p===void 0||f===void 0||(f!==(s.get(c)??f)?n.add(c):o.set(c,{path:c,file:m,sha256:f,bytes:p,
unchecked:!r&&!s.has(c)}))}let i=[...s.keys()].filter(c=>!o.has(c)&&!n.has(c)),a=Object.entries({"changed since the run":[...n],"not at hand":i}).flatMap(([c,m])=>m.length>0?[`Not pictured, as ${c}: ${$(
m.length,"fixture")} (${I(m)}).`]:[]);return{sitters:o,notes:a}}function tn(e){return zo(e).then(F,()=>{})}import{createCipheriv as rn,createDecipheriv as sn,createHmac as on,hkdfSync as nn}from"node:crypto";import{readFile as an}from"node:fs/promises";var fs=16,Vt=12,Lt=16,tt="HASHPROOF_PRIVATE_KEY (in the Action, the input `private-key`)";function re({privateKey:e}){let t=(e||process.env.HASHPROOF_PRIVATE_KEY)?.trim()||void 0;if(t&&t.length<fs)throw new b(
`The private key needs at least ${fs} characters. Make one with \`openssl rand -hex 32\`.`);return t}async function $e(e){let t=[];for(let{file:r}of e){let s=await an(r).catch(()=>"");t.push(F(s))}return t}
function Z(e,t){let r=F([...new Set(t)].sort().join());return e?[e,r]:[r]}var Ut=(e,t)=>Buffer.from(nn("sha256",e,"hashproof",t,32));function rt(e,t){let r=on("sha256",Ut(e,"nonce")).update(t).digest().
subarray(0,Vt),s=rn("aes-256-gcm",Ut(e,"cipher"),r);return Buffer.concat([r,s.update(t),s.final(),s.getAuthTag()])}function st(e,t){for(let r of e)try{let s=sn("aes-256-gcm",Ut(r,"cipher"),t.subarray(
0,Vt),{authTagLength:Lt});return s.setAuthTag(t.subarray(-Lt)),Buffer.concat([s.update(t.subarray(Vt,-Lt)),s.final()])}catch{}}var cn=["originals","orientations","samples"];function Gt(e,t){return Object.fromEntries(Object.entries(e).map(([r,s])=>[r,t(s,r)]))}function us(e,t){let r=(o,n)=>Object.fromEntries(Object.entries(o).
filter(([i])=>cn.includes(i)===n)),s={digests:e.fixtures.map(({sha256:o})=>o),pairs:e.gate.filter(({key:o})=>o==="pairs"),hashers:Gt(e.hashers,o=>r(o,!0))};return{...e,fixtures:e.fixtures.map(o=>({...o,
sha256:""})),hashers:Gt(e.hashers,o=>({...r(o,!1),originals:[],samples:[]})),gate:e.gate.filter(({key:o})=>o!=="pairs"),private:!0,sealed:rt(t,Buffer.from(JSON.stringify(s))).toString("base64")}}function Ce({
base:e}){return!!(e&&"stored"in e&&e.stored.private)}function ot(e,t,r){let{base:s,...o}=e;if(!s||!("stored"in s)||!s.stored.private)return e;let{private:n,sealed:i="",...a}=s.stored,c=st(t,Buffer.from(
i,"base64"));if(!c){let h=`The baseline (${s.source}) is private, and was sealed with other fixtures or another key`;if(r.includes("loosened"))return{...o,notices:[...e.notices,`${h}, so nothing was c\
ompared with it.`]};throw new b(`${h}, so nothing can be compared with it. To start again from this run, accept "loosened". To keep comparing when fixtures come and go, set ${tt} for every run.`)}let{
digests:m,pairs:p=[],hashers:f}=JSON.parse(c.toString()),u={...a,gate:[...a.gate,...p],fixtures:a.fixtures.map((h,l)=>({...h,sha256:m[l]??""})),hashers:Gt(a.hashers,(h,l)=>({...h,...f[l]}))};return{...e,
base:{...s,stored:dr(u,s.source)}}}import{rmSync as mn}from"node:fs";import{mkdtemp as pn}from"node:fs/promises";import{tmpdir as fn}from"node:os";import{join as un}from"node:path";async function se(e){let t=[];try{return await e(async()=>{let r=await pn(un(fn(),"hashproof-")),s=()=>mn(r,{recursive:!0,force:!0,maxRetries:3});return t.push(_e(s),s),r})}finally{for(let r of t)r()}}import{mkdir as ci}from"node:fs/promises";import{basename as ln}from"node:path";var nt="(private)",ls=/"(?:[^"\\\n]|\\.)*"/g,qt=String.raw`\.(?:jpe?g|jfif|a?png|webp|avif|gif|tiff?|svg|hei[cf]|bmp)`,dn=new RegExp(String.raw`(?<=")[^"\n]*${qt}(?=")|(?<=')[^'\n]*${qt}(?=')|(?<![^\s"'])[^\s"']+${qt}\b`,
"gi"),hn=/(?<=", row \d+: ).*/g,gn=/^"(a|b|expect|match|differ)"$/;function Wt(e,t){let r=[...new Set(t)],s=String(r.length).length;return new Map(r.map((o,n)=>[o,`${e}-${String(n+1).padStart(s,"0")}`]))}
var Kt=e=>e.map(({path:t})=>t),yn=e=>e.flatMap(({category:t})=>t||[]).sort();function Yt(e){let t=Wt("fixture",Kt(e)),r=Wt("category",yn(e));return e.map(s=>({...s,path:t.get(s.path),...s.category?{category:r.
get(s.category)}:{}}))}function it(e,t=r=>!0){let r=Wt("base-fixture",Kt(e).filter(t));return e.map(s=>({...s,path:r.get(s.path)??s.path}))}function at(e){let{base:t}=e,r=e.notices.map(o=>o.replace(ls,
nt));if(!t)return{...e,notices:r};if("live"in t)return{...e,notices:r,base:{live:{...t.live,fixtures:it(t.live.fixtures)}}};let s={...t.stored,fixtures:it(t.stored.fixtures)};return{...e,notices:r,base:{
...t,stored:s}}}function zt(e,t,r=""){let s=C(e),o=s.replace(/\nIts stderr ends:(\n {2}\| .*)*/g,""),n=Kt(Yt(t)),a=t.flatMap(({file:c,path:m},p)=>[c,y(c).slice(1,-1),m,ln(c)].map(f=>({name:f,alias:n[p]}))).
filter(({name:c})=>o.includes(c)).sort((c,m)=>m.name.length-c.name.length);for(let{name:c,alias:m}of a)o=o.replaceAll(c,m);return o=o.replace(dn,c=>r.includes(c)?c:nt),o=o.replace(hn,c=>c.replace(ls,m=>gn.
test(m)?m:nt)),t.length>0&&(o=o.replace(/[\da-f]{16,}|(?:-?\d[\d.e-]*,\s*){4,}[\d.e-]*/gi,nt)),o===s?e:new b(`${o}
The run is private. For the whole message, run it with --no-private.`)}import{join as qn,relative as Wn}from"node:path";import{existsSync as Bn,realpathSync as ve}from"node:fs";import{basename as Rs,join as Xt,relative as Ln,sep as Vn}from"node:path";import{execFileSync as bn}from"node:child_process";import{closeSync as wn,openSync as xn,readFileSync as $n,renameSync as Sn}from"node:fs";import{mkdir as vn}from"node:fs/promises";import{join as ds}from"node:path";async function hs(e,t){let r=h=>e.ask(["rev-parse","--verify","--quiet","--end-of-options",`${h}^{commit}`]),s=await r(t);if(s)return s;let[,o="",n=""]=/^(.*?)((?:[~^]\d*)*)$/.exec(t)??[],i=(await e.run(
["remote"])).split(`
`).filter(Boolean),a=i.find(h=>o.startsWith(`${h}/`)),c=a??(i.includes("origin")?"origin":i[0]);if(!c)throw new b("it is neither a folder with the spec nor a commit of this repository");let m=[...n.matchAll(
/([~^])(\d*)/g)].reduce((h,[,l,d])=>h+(l==="~"&&d?Number(d):1),0),p=await e.run(["rev-parse","--is-shallow-repository"])==="true"?[`--depth=${m+1}`]:[],f=await r(o)??(a?o.slice(a.length+1):o);if(/^[+^-]|[:*]/.
test(f)||!f)throw new b("it does not name a commit");await e.run(["fetch","--quiet","--no-tags","--no-recurse-submodules","--refmap=",...p,"--",c,f]);let u=await r(`FETCH_HEAD${n}`);if(!u)throw new b(
`${y(c)} has no such commit`);return u}async function gs(e,t,r){if(await e.run(["ls-tree","--full-tree",t,"--",r],{GIT_LITERAL_PATHSPECS:"1"}))return r;if(await e.ask(["check-ignore","--",r]))throw new b(
"git ignores the spec, so no commit has it.");let s=async i=>(await e.ask(["diff-tree","-r","-z","-M","--name-status",`--diff-filter=${i}`,t,"HEAD"]))?.split("\0")??[],o=await s("R"),n=o.find((i,a)=>a%
3===1&&o[a+1]===r);if(n)return n;for(let i of(await s("D")).filter(a=>/\.ya?ml$/i.test(a))){let a=await e.run(["cat-file","blob",`${t}:${i}`]);if(/\bfixtures"?:/.test(a)&&/\bhashers"?:/.test(a))return i}}
async function ys(e,t,r){let s=ds(r,"tree");await vn(s);let o=_r({"core.splitIndex":"false","core.fsmonitor":"false","filter.lfs.process":"","filter.lfs.smudge":"","filter.lfs.required":"false"});return await e.
run([...o,"--work-tree",s,"read-tree","--reset","-u","--no-recurse-submodules",t],{GIT_INDEX_FILE:ds(r,"index")}),s}function bs(e,t,r){let s=ee(t,r),o=xn(`${r}.content`,"w",493);try{let{GIT_LFS_SKIP_SMUDGE:n,
...i}=e.env;bn("git",["lfs","smudge","--",s],{cwd:e.cwd,env:i,input:$n(r),stdio:["pipe",o,"pipe"]})}catch(n){throw new b(`Git LFS could not fetch ${y(s)}: ${C(n).trim()}`)}finally{wn(o)}Sn(`${r}.conte\
nt`,r)}import{existsSync as On}from"node:fs";import{resolve as Rn}from"node:path";async function ws(e,t,r){let s=await e.findFixtures().then(n=>[n],n=>n instanceof Me?Promise.all([t,e.folder].map(e.findFixtures)):Promise.reject(n)),o=[...new Map(s.flatMap(({fixtures:n})=>n.map(i=>[
i.path,i]))).values()];return{fixtures:o.map(({path:n,file:i})=>{let a=[i,Rn(t,n)].find(On);return{path:n,sha256:a?Ar(a):""}}),coverage:Le(e,s[0]),untracked:new Set(o.flatMap(({path:n,file:i})=>r&&H(r,
i)?[]:n))}}import{existsSync as Tn,realpathSync as kn}from"node:fs";import{basename as xs}from"node:path";import{isDeepStrictEqual as Pn}from"node:util";import{existsSync as En,readFileSync as Mn}from"node:fs";function ct(e,t){let[r,s]=[e,t].map(o=>En(o)?Mn(o,"base64"):void 0);return r===s}var Cn=/\.(py|[cm]?[jt]s|rb|sh|pl|php|jar|r|jl|lua|go|java|ps1)$/i,In=/^(python|py|ruby|php|perl)[\d.]*(\.exe)?$/i,Hn=/\.lock$|^requirements.*\.txt$|^environment\.ya?ml$/i;function $s(e){let t=Jt(e),r=t.
flatMap((n,i)=>{if(i===0)return/[\\/]/.test(n)?[[n,!0]]:[];let a=n.replaceAll(".","/");return t[i-1]==="-m"?[[a,!0],[`${a}.py`,!0]]:Cn.test(n)||t[i-1]==="run"?[[n.replace(/^--?[\w-]+=/,""),!0]]:[]}),s=wr.
get(e.type).mentions?.(e.options).filter(n=>/\w/.test(n))??[];return[...[...xr(e).map(({path:n})=>n),...s].map(n=>[n,!1]),...r].filter(([n])=>n&&Tn(ie(e.folder,n))).map(([n,i])=>({file:kn.native(ie(e.
folder,n)),path:n,code:i}))}function Jt({options:{command:e}}){return Array.isArray(e)?e.map(String):[]}function Ss(e,t,{root:r,workTree:s,built:o}){let n=u=>{throw new b(`hasher ${y(e.name)} ${u}.`)},
i=$s(e),[a]=Jt(e),c=i.filter(({file:u})=>H(r,u)),m=c.some(({code:u})=>u),p=new Set($s(t).map(({file:u})=>u));for(let{file:u,path:h}of i){if(H(r,u)||m&&h===a)continue;let[l,d]=[p.has(u),H(s,u)];(o?l&&d:
l||d)&&n(`uses ${y(h)}, which is today's file and not the base's`)}if(!o&&a!==void 0&&!m&&a===Jt(t)[0]&&n("names no program or script of the commit, so it would run today's program"),In.test(xs(a??""))&&
!c.some(({path:u})=>u===a)&&!(o&&/[\\/]/.test(a))){let u=c.find(({file:h,path:l})=>Hn.test(xs(l))&&!ct(h,ie(t.folder,l)));u&&n(`depends on ${y(u.path)}, which has changed, but would run with today's p\
ackages`)}let{revision:f}=Object(e.options.model);f&&!/^[\da-f]{40}$/.test(f)&&Pn(e.options.model,t.options.model)&&n(`takes its model at ${y(f)}, which now names today's. Pin a commit in the spec`)}import{existsSync as Fn,mkdirSync as jn,realpathSync as An,symlinkSync as Dn}from"node:fs";import{dirname as mt,join as Se,relative as vs,sep as Nn}from"node:path";var _n=["package.json","package-lock.json","pnpm-lock.yaml","yarn.lock","bun.lock"];function Os(e,t,r){let s=[vs(t,r)];for(;s.at(-1)&&s.at(-1)!==".";)s.push(mt(s.at(-1)));if(s.every(o=>_n.every(n=>ct(
Se(e,o,n),Se(t,o,n)))))for(let o of s){let[n,i]=[e,t].map(a=>Se(a,o,"node_modules"));if(!Fn(i))for(let a of cr(["*/package.json","@*/*/package.json"],{cwd:n,deep:3})){let c=An.native(Se(n,mt(a))),m=vs(
e,c),p=H(e,c)&&!m.split(Nn).includes("node_modules"),f=Se(i,mt(a));jn(mt(f),{recursive:!0}),Dn(p?Se(t,m):c,f,"junction")}}}var Es=["rev-parse","--show-toplevel","--show-prefix"];async function Ms(e,t,r,s){try{let o=await Un(e,t)??await Gn(e,t,r,s);if("absent"in o)return o;let n=await q(o.specFile).catch(p=>{throw new b(C(
p).replaceAll(o.root+Vn,""))}),{findFixtures:i,...a}=n,c=[];for(let p of e.hashers){let f=a.hashers.find(({name:u})=>u===p.name);f&&(Ss(f,p,o),await Ts(f,o),c.push(f))}!o.built&&c.some(({type:p})=>p===
"module"||p==="command")&&Os(o.workTree,o.root,a.folder);let m=await ws(n,e.folder,o.built?void 0:o.root);return{source:o.source,spec:a,hashers:c,...m}}catch(o){throw o instanceof b?new b(`Cannot take\
 the base from ${y(t)}: ${o.message}
${Nr}`):o}}async function Un(e,t){if(!P(t))return;let r=ve.native(t),[s=e.folder,o=""]=(await(await ae(e.folder)).ask(Es))?.split(`
`)??[],n=Rs(e.file),i=[Xt(o,n),Ln(".",e.file),n].map(a=>Xt(r,a)).find(a=>H(r,a)&&Bn(a));if(i&&ve.native(i)===ve.native(e.file))throw new b("that is the spec under test itself.");if(i)return{source:`fo\
lder ${y(t)}`,root:r,specFile:i,workTree:ve.native(s),built:!0};if(/[\\/]$/.test(t))throw new b(`it holds no ${y(n)}.`)}async function Gn(e,t,r,s){let[o="",n=""]=(await(await ae(e.folder)).run(Es)).split(
`
`),i=await ae(o,s),a=await hs(i,t),c=`commit ${a.slice(0,7)}`,m=await gs(i,a,n+Rs(e.file));if(m===void 0)return{absent:c};let p=ve.native(await ys(i,a,r));return{source:c,root:p,specFile:Xt(p,m),workTree:ve.
native(o),built:!1,fetchLargeFile:f=>bs(i,p,f)}}async function Ts(e,t,r=new Set){try{await $r(e)}catch(s){if(!(s instanceof hr)||!t.fetchLargeFile||r.has(s.file))throw s;t.fetchLargeFile(s.file),await Ts(
e,t,r.add(s.file))}}var pt="No baseline, as on a first run";async function ft(e,t,r){let{baseline:s,against:o,out:n}=t;if(s!==void 0&&o!==void 0)throw new b("Give either a baseline or a base to run against, not both.");if(s!==
void 0&&n!==void 0&&Wn(s,qn(n,"results.json"))==="")throw new b(`This run would overwrite its own baseline, ${y(s)}. Copy that file elsewhere, or give another output folder.`);if(o!==void 0){let c=await Ms(
e,o,await r(),t.gitAuth);if("absent"in c)return{notices:[`${pt}: ${c.absent} does not have this spec.`]};let{untracked:m,...p}=c,f=u=>!!(p.spec.private&&t.private!==!1||t.hideUntracked&&m.has(u));return{
base:{live:{...p,fixtures:it(p.fixtures,f)}},notices:[]}}if(s===void 0)return{notices:[]};if(!P(s))return{base:{stored:await Ae(s),source:`file ${y(s)}`},notices:[]};let i=(await ce(s)).findLast(({status:c})=>c===
"pass");if(!i)return{notices:[`${pt}: the history has no run that passed.`]};let a=`the run of ${i.date.slice(0,10)}${i.commit?` at commit ${i.commit.slice(0,7)}`:""}`;return{base:{stored:await Ae(Tt(
s,i)),source:a},notices:[]}}async function ut(e,t){let{findFixtures:r,...s}=await q(e.spec??D),o=await r(),{images:n,relations:i,passedOver:a}=o,c={spec:s,relations:i,coverage:Le(s,o),...await ft(s,e,t)};return a.length>0&&c.notices.
push(`Passed over ${$(a.length,"file")} hidden or not named like an image: ${I(a,10)}.`),{trial:c,images:Ir(n,s.cases.length)}}import{existsSync as ti}from"node:fs";import{readFile as ri}from"node:fs/promises";var ks=12;function Ps(e,t,r,s){let o=e.comparisons.find(m=>m.hasher===t),n=o?.against===void 0?"the baseline":y(o.against),i=new Map(o?.cases.map(m=>[m.id,m.changes])),a=new Map((e.private?[]:r.samples).
map(({fixture:m,hashes:p})=>[m,p])),c=new Map(r.cases.map(({id:m},p)=>[m,p]));return Ke(e,t,r).map(m=>{let{id:p,outcome:f,limits:u,mean:h,min:l,matchRate:d,similarities:w,mustDiffer:g=!1}=m,x=m.checks.
filter(({passed:S})=>!S),v=x.length>0?x.some(({expect:S})=>S==="max-similarity"):g;return{case:p,outcome:f,limits:u,mean:h,min:l,matchRate:d,changes:(i.get(p)??[]).map(({figure:S,before:O,after:M,verdict:j})=>({
figure:S,before:O,after:M,verdict:j,text:`From ${n}, ${Te[S]} ${kt({before:O,after:M})}`,word:L[j]})),mustDiffer:g,tooClose:v,worst:Kn(w,v).map(S=>{let{path:O}=e.fixtures[S];return{shots:[{path:O},{path:O,
case:p}],similarity:w[S],apart:g}}),grid:s.map(S=>({similarity:w[S],hex:a.get(S)?.[c.get(p)]}))}})}function Kn(e,t){let r=t?-1:1,s=(n,i)=>r*e[n]<r*e[i],o=[];for(let n=0;n<e.length;n++)o.length===ks&&!s(
n,o.at(-1))||(o.splice(o.findLastIndex(i=>!s(n,i))+1,0,n),o.length=Math.min(o.length,ks));return o}var Yn=["auc","equalErrorRate","averagePrecision","separation"];function Qt(e){return{shots:[{path:e.a,case:e.case},{path:e.b}],similarity:e.similarity,apart:!0}}function Cs(e,t,r){let{distinct:s}=r;if(!s)
return;let{advice:o,falseMatches:n,histograms:i,closest:a,misidentified:c}=s,m=o.recall===void 0?"":`, which would miss ${fe(o)}`,p=o.threshold===void 0?"no threshold is strict enough":`set \`threshold\
: ${o.threshold}\`${m}`;return{outcome:We(e,t,r),text:J(r),falseMatches:n,sentences:[me(t,{...r,distinct:s}),`For ${pe(o.target)}, ${p}. ${ue(o)}`.trim(),...Ue(t,r)],figures:Yn.flatMap(f=>s[f]===void 0?
[]:[[Te[f],E(s[f])]]),advised:o.threshold,histograms:i,closest:a.map(Qt),strays:c?.examples.map(Qt)??[]}}function Is({pairs:e}){return e.toSorted((t,r)=>Number(t.passed)-Number(r.passed)).map(t=>({...Qt(
t),apart:t.expect==="differ",outcome:t.passed?"pass":"fail",check:De(t),text:`must ${t.expect}`}))}function Hs({failures:e,accepted:t},r){let s=new Map(r.map(n=>[n.name,zn(n)])),o=n=>n.map(i=>{let{examples:a,...c}=i,{place:m,evidence:p}=s.get(i.hasher)?.(i)??{place:{section:"changes"},evidence:[]};
return{...c,place:m,evidence:p.slice(0,ur)}});return[...[...new Set(e.map(({kind:n})=>n))].map(n=>({title:`Failed: ${n}`,advice:ye[n],failures:o(e.filter(i=>i.kind===n))})),...t.length>0?[{title:"Acce\
pted",failures:o(t)}]:[]]}function zn({name:e,cells:t,listed:r,distinct:s}){let o=new Map(t.map(a=>[a.case,a])),n=new Map(r.map(a=>[a.check,a])),i=s?.closest??[];return({kind:a,case:c,check:m,examples:p=[]})=>{
let f=p.map(({path:d,case:w,...g})=>w===void 0?{shots:[{path:d}]}:{shots:[{path:d},{path:d,case:w}],...g,apart:o.get(w)?.mustDiffer}),u=d=>f.length>0?f:d,[h,l]=[o.get(c),n.get(m)];return h?{place:{hasher:e,
case:h.case},evidence:u(h.worst)}:a==="loosened"||a==="compatibility"?{place:{hasher:e,section:"changes"},evidence:f}:a==="regression"?{place:{hasher:e,section:"changes"},evidence:u(i)}:l?{place:{hasher:e,
section:"pairs"},evidence:[l]}:m==="max-misidentified"?{place:{hasher:e,section:"pairs"},evidence:s?.strays??[]}:{place:{hasher:e,section:a==="distinct"?"pairs":"distinct"},evidence:i}}}var Jn=60;function Fs(e,{status:t,hashers:r},s){let o=Nt(e,s).map(i=>i.at(-1)).map(({hashers:i,date:a,status:c})=>({...i[s],date:a.slice(0,10),status:c}));if(o.length===0)return[];let n={...Ve(r[s]),date:"\
this run",status:t};return[...o,n].slice(-Jn).map(i=>({...i,label:i.version??i.fingerprint.slice(0,8)}))}function js(e,t=[]){let{fixtures:r,baseline:s}=e,o=Object.values(e.hashers),i=(e.private?void 0:o.find(({samples:c})=>c.length>0)?.samples)?.map(({fixture:c})=>c)??Be([...r.keys()]),a=Object.entries(e.
hashers).map(([c,m])=>{let p=m.metric==="hamming"?m.length:void 0;return{name:c,version:m.version,description:ge(m),threshold:m.threshold,bits:p,originals:p&&!e.private?i.map(f=>m.originals[f]):[],cells:Ps(
e,c,m,i),curves:m.curves.map(f=>({...f,text:Y(f)})),distinct:Cs(e,c,m),listed:Is(m),trend:Fs(t,e,c)}});return{verdict:he(e),failures:Hs(e,a),notices:e.notices,differences:s?de(s):[],comparisons:e.comparisons.
map(c=>({hasher:c.hasher,text:K(c,e),movements:le(c).map(m=>({...m,word:L[m.verdict]}))})),cases:Xn(o),gridFixtures:i.map(c=>r[c].path),hashers:a}}function Xn(e){let t=new Map,r=[];for(let{cases:s}of e)
for(let[o,{id:n,test:i}]of s.entries())t.has(n)||r.splice(o===0?0:r.lastIndexOf(s[o-1].id)+1,0,n),t.set(n,t.get(n)??i);return r.map(s=>({id:s,test:t.get(s)}))}import{createHash as Qn}from"node:crypto";var Zn=14e6,As=e=>`'sha256-${Qn("sha256").update(e).digest("base64")}'`,Zt=e=>JSON.stringify(e).replaceAll("<","\\u003c");function Ds(e,t,r){let[s,o]=[r.script,r.style].map(a=>a.replaceAll("\r","")),n=Zt(
e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; img-src data:; script-src ${As(s)}; style-src ${As(o)}; base-uri 'none'; form-action 'none'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${e.verdict.headline}</title>
<link rel="icon" href="data:,">
<style>${o}</style>
</head>
<body>
<noscript><h1>hashproof: ${e.verdict.headline}</h1><p>The rest needs JavaScript. summary.md has the figures.</p></noscript>
<div id="page"></div>
<script type="application/json" id="view">${n}</script>
<script type="application/json" id="pictures">${Zt(ei(t,Zn-Buffer.byteLength(n+s+o)))}</script>
<script>${s}</script>
</body>
</html>
`}function ei({byShot:e,notes:t},r){let s=Object.entries(e),o=0,n=s.filter(([a,c])=>(o+=Buffer.byteLength(Zt([a,{...c,data:""}]))+c.data.length,o<=r)),i=n.length<s.length?[`Left out ${$(s.length-n.length,
"picture")} to keep this file small.`]:[];return{byShot:Object.fromEntries(n),notes:[...t,...i]}}function si(e,t={}){return _s(e,t,async r=>{let s=await Bs(r,e,{...t,unhurried:!0});for(let o of s.notes)t.log?.(o);return s})}function Ns(e,t,r){return _s(e,{...t,history:oi(t)},s=>(r?Bt(s,e,r):Bs(s,
e,t)).catch(o=>xe(C(o))))}function oi({baseline:e}){return e!==void 0&&P(e)?e:void 0}async function _s(e,{history:t,pictures:r=!0},s){let o=js(e,t===void 0?[]:await ce(t)),n=e.private?"the run is priv\
ate.":r?void 0:"they were switched off.",i=n?xe(n):await s(o),a=c=>ri(new URL(c,import.meta.url),"utf8");return Ds(o,i,{script:await a("./page.js"),style:await a("./page.css")})}async function Bs(e,t,r){
if(r.spec===void 0&&!ti(D))return xe(`there is no ${y(D)} here to find the fixtures by. Name the spec with \`--spec\`.`);let{findFixtures:s,...o}=await q(r.spec??D);if(o.private)return xe("the spec is\
 private.");let n=await s().catch(p=>p instanceof b?p:Promise.reject(p));if(n instanceof Error)return xe(`the fixtures are not at hand. ${C(n)}`);let{decode:i,maxSize:a,seed:c}=t.pixels??o,m=et({...o,
decode:i,maxSize:a,seed:c},n.images,r);return Bt(e,t,{...m,unhurried:r.unhurried}).finally(m.studio.close)}import{existsSync as ni}from"node:fs";import{basename as ii,join as Ls,resolve as ai}from"node:path";function Vs(e,t,r){let o={...ii(ai(r))===ne&&!ni(Ls(r,".gitignore"))&&{".gitignore":`*
`},"results.json":`${JSON.stringify(e)}
`,"summary.md":At(e),"junit.xml":It(e),"report.html":t};G(Object.entries(o).map(([n,i])=>[Ls(r,n),i]))}var Us=()=>import("./chunk-LPNAIGKJ.js");async function lt(e,t){let{trial:r,images:s}=await ut(e,t).catch(async o=>{let n=await Tr(e.spec??D).catch(()=>"");throw e.private??kr(n)?zt(o,[],n):o});
return e.out!==void 0&&await ci(e.out,{recursive:!0}),Us(),r.spec.private=e.private??r.spec.private??!1,r.spec.private?{trial:at(r),images:Yt(s),measure:o=>Rt(r,o,e).catch(n=>Promise.reject(zt(n,s)))}:
{trial:r,images:s,measure:(o,n)=>Rt(r,o,{...e,studio:n})}}async function dt(e,t,r,s,o){let{conclude:n}=await Us(),{decode:i,maxSize:a,seed:c}=e.spec,m={...await n(e,t,s),pixels:{decode:i,...a&&{maxSize:a},
seed:c}},p=e.spec.private?us(m,r[0]):m;return s.out!==void 0&&Vs(p,await Ns(p,s,o),s.out),p}async function er(e={}){let t=Ze(e.accept??[]);return se(async r=>{let{trial:s,images:o,measure:n}=await lt(e,r),i=s.spec.private||Ce(s)?re(e):void 0,a=Ce(s)?ot(s,Z(i,await $e(o)),t):s,m=e.out!==void 0&&
e.pictures!==!1&&!s.spec.private?et(s.spec,o,e):void 0;try{let p=await n(o,m?.studio),f=new Map(p.rows.map(({path:h,sha256:l})=>[h,l])),u=s.spec.private?Z(i,[...f.values()]):[];return await dt(a,p,u,{
...e,accept:t},m&&{...m,digests:f})}finally{await m?.studio.close()}})}var mi=["node_modules","site-packages","venv","vendor","dist","build","target","coverage",ne],Gs="*.{jpg,jpeg,png,webp,avif,heic,tif,tiff,bmp}";async function tr(e,t){let r=mi.map(s=>`**/${s}/**`);return(await te(
`**/${t}`,{cwd:e,ignore:r,caseSensitiveMatch:!1})).sort()}async function qs(e){let t=new Map;for(let i of await tr(e,Gs)){let a=i.split("/").slice(0,-1),c=a[0]??"";t.has(c)||t.set(c,[]),t.get(c).push(
a)}let[r]=[...t.values()].sort((i,a)=>a.length-i.length);if(!r)throw new b("Found no images here. Add a folder of them, or name one with --fixtures.");let s=r[0],o=s.findIndex((i,a)=>r.some(c=>c[a]!==
i)),n=s.slice(0,o<0?void 0:o).join("/");return n===""?Gs:n.startsWith("!")?`./${n}`:n}import{existsSync as pi}from"node:fs";import{join as ht,posix as Ws}from"node:path";var fi={mean:[.485,.456,.406],std:[.229,.224,.225]},Ks=224;async function Ys(e,t){if(!ar(ht(e,t)))throw new b(`there is no such file in ${y(e)}`);await br(ht(e,t),t);let r=await yr().InferenceSession.
create(ht(e,t),{graphOptimizationLevel:"disabled",intraOpNumThreads:1,logSeverityLevel:4}),{inputMetadata:s,outputMetadata:o,outputNames:n}=r;await r.release();let[i]=s;if(!i?.isTensor)throw new b("it\
s input is not an image");let a={type:"onnx",model:t},c={},m=`The model takes ${i.type} [${i.shape.join(", ")}].`,p=[".",".."].map(u=>Ws.join(Ws.dirname(t),u,"preprocessor_config.json")).find(u=>!u.startsWith(
"../")&&pi(ht(e,u)));if(p)a.preprocessor=p,c.preprocessor=m;else{let{options:u,guessed:h}=ui(i.type,i.shape);a.input=u,c.input=h.length>0?`${m} CHECK: it does not state its ${h.join(", ")}; these are \
the usual ones.`:m}n.length>1&&(a.output=n.find(u=>/embed|pool|feature/i.test(u))??n[0],c.output=`CHECK: the embedding is one of ${n.join(", ")}.`);let f=o.find(({name:u})=>u===(a.output??u));return f?.
isTensor&&f.shape.slice(1).filter(u=>u!==1).length>1&&(a.pooling=f.shape.length===3?"cls":"mean",c.pooling=`The model gives [${f.shape.join(", ")}]. CHECK: it does not state how to make one vector of \
that.`),{entry:a,comments:c}}function ui(e,t){let r=t.map(p=>typeof p=="number"&&p>0?p:void 0),[s,o]=[r[1],r[3]].map(p=>p===1||p===3),[n,i,a]=(o&&!s?[3,1,2]:[1,2,3]).map(p=>r[p]),c=[a??i??Ks,i??a??Ks],
m=e!=="uint8";return{options:{size:c[0]===c[1]?c[0]:c,...s===o&&{layout:"nchw"},...m&&(n===1?{mean:.5,std:.5}:fi)},guessed:[...a&&i?[]:["size"],...s===o?["layout"]:[],...m?["mean and std"]:[]]}}import{resolve as li}from"node:path";async function zs(e,t){let r=await ae(e),s=(...n)=>Promise.all(t.map(i=>r.ask([...n,"--",i]))),o=await s("check-ignore");return{root:li(e,await r.ask(["rev-parse","--show-cdup"])??""),prefix:(await r.
ask(["rev-parse","--show-prefix"])??"").replace(/\/$/,""),lfs:(await s("check-attr","filter")).some(n=>n?.endsWith(": filter: lfs")),ignored:t.filter((n,i)=>o[i])}}var Js=wt(Mr(),1);var di={Recompression:{jpeg:{quality:60}},Thumbnail:{resize:{scale:.5}},Exposure:{brightness:{factor:1.2}},Softening:{blur:{sigma:1}},Reframing:{crop:{amount:.05}},Tilt:{rotate:{degrees:2}}},gt={mean:.02,
matchRate:.05,separation:.05},hi=.5,gi=1.25,yi=.01,oe=e=>(0,Js.stringify)([e],{collectionStyle:"flow",lineWidth:0,blockQuote:!1}).trim().slice(2,-2),rr=(e,t)=>Math.max(0,Math.floor((e-t)*100+1e-9)/100);
function sr({fixtures:e,hashers:t,schema:r},s){let o=Object.entries(s?.hashers??{});return`${[`# yaml-language-server: $schema=${r}`,"","# A folder, a glob or a list of them. Each sub-folder is a cate\
gory of look-alikes.",`fixtures: ${oe(e)}`,"","hashers:",...t.flatMap(({name:i,entry:a,comments:c})=>[`  ${oe(i)}:`,...Object.entries(a).flatMap(([m,p])=>[...c[m]?[`    # ${R(c[m])}`]:[],`    ${m}: ${oe(
p)}`])]),"",`# Edited copies must still match. Each limit is a little below what ${$(s?.fixtures.length??0,"image")} gave when this was written.`,"# `hashproof preset` lists ready-made tests.","tests:",
...Object.entries(di).flatMap(([i,a],c)=>{let m=[`  - name: ${i}`,`    transform: ${oe(a)}`];return s?o.flatMap(([p,{cases:f}])=>[...m,...bi(p,f[c])]):m}),"",...s?wi(o):["distinct: false"]].join(`
`)}
`}function bi(e,{mean:t,matchRate:r}){let s=rr(r,gt.matchRate),o={"mean-similarity":rr(t,gt.mean),...r>=hi&&{"match-rate":s}};return[`    hashers: ${oe([e])}`,`    expect: ${oe(o)} # measured ${k(t,1)}\
 and ${k(r,1)}`]}function wi(e){let t=e.flatMap(([i,{distinct:a}])=>a?[{name:i,...a}]:[]),[r]=t.toSorted((i,a)=>a.falseMatches-i.falseMatches);if(!r)return["# False matches were not measured: that tak\
es at least two different images."];let{falseMatches:s,pairs:o}=r,n=s>0?gi*s/o:Math.min(yi,1/o);return["# Different images must stay apart.","distinct:",`  max-false-match-rate: ${Math.min(1,Number(n.
toPrecision(2)))} # measured at most ${s} of ${$(o,"pair")}`,"  # Separation is the mean similarity of edited copies, less that of different images. A collapsed model has none.","  expect:",...t.map(({
name:i,separation:a=0})=>{let c=Math.max(rr(a,gt.separation),Number((a*.75).toPrecision(2)));return`    - ${oe({hashers:[i],"min-separation":Math.min(1,c)})} # measured ${k(a,1)}`})]}function Xs({cases:e,
distinct:t}){let r=e.flatMap(({similarities:n})=>n).sort((n,i)=>n-i),s=r[Math.floor(r.length*gt.matchRate)],o=t&&t.max<s?(t.max+s)/2:Math.max(s,t?.advice.threshold??0);return Math.max(0,Number(o.toFixed(
5)))}var Qs=wt(Mr(),1);import{join as xi,posix as $i}from"node:path";var Si=/^(\S+\/\S+@\S+|\.\/.*)$/,yt=e=>(0,Qs.stringify)(e,{lineWidth:0,blockQuote:!1}).trim();function Zs(e){if(!Si.test(e))throw new b(`A workflow cannot use ${y(e)}. Write it as your-org/hashproof@v\
1, or as ./folder.`)}function eo({root:e,prefix:t}){let r=t?`hashproof-${t.replace(/[^\w.-]+/g,"-")}`:"hashproof";return xi(e,".github/workflows",`${r}.yml`)}function to(e,{prefix:t,lfs:r}){return`${[
`name: ${yt(`hashproof ${t}`.trim())}`,"","on: pull_request","","permissions:","  contents: read","","jobs:","  hashproof:","    runs-on: ubuntu-latest","    permissions:","      contents: read","    \
  pull-requests: write # for the comment","    steps:","      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1","        with:","          persist-credentials: false",...r?["\
          lfs: true"]:[],`      - uses: ${yt(e)}`,...t?["        with:",`          working-directory: ${yt(t)}`]:[],"      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7\
.0.1","        if: ${{ !cancelled() }}","        with:","          name: hashproof-report",`          path: ${yt($i.join(t,ne,"report.html"))}`,"          overwrite: true"].join(`
`)}
`}var ro="OWNER/hashproof@v1",so=3,oo="hashproof.schema.json",no=e=>Oi(e,{throwIfNoEntry:!1})!==void 0,nr=e=>e instanceof Me?e.problems.map(({message:t})=>R(t)).join(`
`):C(e);async function Hi(e={}){let t=Ci(e.folder??".");if(!P(t))throw new b(`There is no folder ${y(t)}.`);let r=or(t,D);if(no(r))throw new b(`${y(r)} is already there. Move it away to start again.`);
let s=e.action??ro;Zs(s);let o=[],n=Ii(new URL("../schemas/spec.schema.json",import.meta.url)),i=H(t,n),a=e.fixtures??[await qs(t)],c={fixtures:a.length===1?a[0]:a,hashers:[],schema:`./${i?ee(t,n):oo}`},
m=await Fi(t,c,e,o),p=new Map([[r,m.text]]);i||p.set(or(t,oo),await Mi(n,"utf8"));let f=await zs(t,m.files);p.set(eo(f),to(s,f)),f.ignored.length>0&&o.push(`git ignores ${I(f.ignored)}: commit what th\
e spec names, or fetch it in the workflow.`);let u=[];for(let[h,l]of p){if(no(h)){o.push(`Left ${y(ee(".",h))} as it is.`);continue}await Ei(ki(h),{recursive:!0}),await io(h,l,{flag:"wx"}),u.push(ee("\
.",h)),l.includes(ro)&&o.push("In the workflow, replace OWNER by the account that hosts hashproof."),l.includes(" CHECK: ")&&o.push("See the spec's lines marked CHECK: a model does not state all that \
it needs.")}return{written:u,notes:o}}async function Fi(e,t,r,s){let o=or(e,`.hashproof-${vi()}.yml`),n=()=>Ri(o,{force:!0}),i=_e(n),a=m=>io(o,sr({...t,hashers:m})),c=m=>({name:m,entry:{type:m},comments:{}});
try{await a([c("pdq")]);let{fixtures:m}=await(await q(o)).findFixtures(),p=await ji(e,r,s,async g=>{await a([g]),await Ot([m[0].file],{spec:o,log:r.log})}),f=[...p,c("pdq"),...p.length===0?[c("phash")]:
[]],u=()=>a(f).then(()=>er({...r,spec:o})),h=await u();for(let{name:g,entry:x}of p)x.threshold=Xs(h.hashers[g]);let l=I(Object.keys(h.hashers),f.length),d=I([t.fixtures].flat());s.unshift(`Measured ${l}\
 on ${$(m.length,"image")} from ${d}.`);let w=new Map(m.map(({path:g})=>[Pi(g),g])).values();return{text:sr({...t,hashers:f},p.length>0?await u():h),files:[...w,...p.map(({entry:g})=>String(g.model))]}}catch(m){
throw m instanceof b?new b(nr(m)):m}finally{i(),n()}}async function ji(e,{model:t,log:r},s,o){let n=t?.map(a=>ee(e,ie(e,a)))??await tr(e,"*.onnx"),i=[];for(let a of n){if(!t&&i.length===so){s.push(`To\
ok the first ${so} models. Choose others with --model.`);break}await Sr("onnxruntime-node",r);let c=Ti(a).replace(/\.onnx$/i,"");for(;c==="pdq"||i.some(m=>m.name===c);)c+="-2";try{let{entry:m,comments:p}=await Ys(
e,a),f={name:c,entry:{...m,threshold:1},comments:{...p,threshold:"The cosine from which two images match, measured on the fixtures."}};await o(f),i.push(f)}catch(m){if(t)throw new b(`Cannot use ${y(a)}\
: ${nr(m)}`);s.push(R(`Left out ${y(a)}: ${nr(m)}`))}}return i}import{mkdir as _i}from"node:fs/promises";import{join as Bi}from"node:path";import{readFile as Ai}from"node:fs/promises";import{join as Di}from"node:path";import{deserialize as Ni,serialize as ao}from"node:v8";var co="**/shard-*-of-*.hashproof",Ie=`hashproof shard ${xt.version}
`;async function mo(e,t,r){let s=r===void 0?ao(t):rt(r,ao(t)),o=`${Ie}${r===void 0?"plain":"sealed"} ${F(s)}
`,n=Di(e,`shard-${t.index}-of-${t.total}.hashproof`);return G([[n,Buffer.concat([Buffer.from(o),s])]]),n}async function po(e,t){let r=await Ai(e);if(r.toString("utf8",0,Ie.length)!==Ie)throw new b(`${y(
e)} is not a shard of hashproof ${xt.version}. Use one version for all.`);let s=r.indexOf(`
`,Ie.length),o=r.subarray(s+1),[n,i]=r.toString("utf8",Ie.length,s).split(" ");if(i!==F(o))throw new b(`${y(e)} is damaged. Run that shard again.`);let a=n==="sealed"?st(await t(),o):o;return a&&Ni(a)}async function Li(e,t={}){let r=Ze(t.accept??[]),s=await Ui(await Vi(e),t),o=t.baseline??(s.some(({pinned:u})=>u)?void 0:t.history);Gi(s,o!==void 0);let{trial:n,digests:i,measured:a,total:c}=s[0];if(t.
private&&!n.spec.private)throw new b("The shards are not private, so their merge cannot be. Make the shards private too.");let m=o===void 0?n:await qi(n,o,t.out),p=m.spec.private||Ce(m)?Z(re(t),i):[],
f=i.map((u,h)=>s[h%c].measured.rows[Math.floor(h/c)]);return t.out!==void 0&&await _i(t.out,{recursive:!0}),dt(ot(m,p,r),{...a,rows:f},p,{...t,baseline:o,accept:r})}async function Vi(e){if(e.length===
0)throw new b("Name the folders that hold the shards.");let t=[];for(let r of e){let s=P(r)?await te(co,{cwd:r}):[];if(s.length===0)throw new b(`There is no shard in ${y(r)}. Name the output folders o\
f \`run --shard\`.`);t.push(...s.sort().map(o=>Bi(r,o)))}return t}async function Ui(e,t){let r=async()=>{let n=re(t);if(n)return[n];let i=await se(a=>ut({spec:t.spec},a)).catch(()=>{});return i?Z(void 0,
await $e(i.images)):[]},s,o=[];for(let n of e){let i=await po(n,()=>s??=r());if(!i)throw new b(`${y(n)} is private, and cannot be opened here. Give the shards and the merge the same ${tt}, or give the\
 merge the same spec and fixtures.`);o.push({...i,file:n})}return o.sort((n,i)=>n.index-i.index)}function Gi(e,t){let r=e[0];for(let[n,i]of e.entries()){let a=Object.keys(r.identity).filter(m=>i.identity[m]!==
r.identity[m]&&!(m==="baseline"&&t));if(i.total!==r.total&&a.unshift("number of shards"),a.length>0)throw new b(`${y(r.file)} and ${y(i.file)} are not shards of one run: they differ in their ${a.join(
", ")}. Run every shard on the same commit, with the same options.`);let c=e[n-1];if(c?.index===i.index)throw new b(`Shard ${i.index}/${i.total} is there twice: ${y(c.file)} and ${y(i.file)}. Give eac\
h once.`)}let s=new Set(e.map(({index:n})=>n)),o=Array.from({length:r.total},(n,i)=>i+1).filter(n=>!s.has(n));if(o.length>0)throw new b(`Missing ${o.length===1?"shard":"shards"} ${o.map(n=>`${n}/${r.total}`).
join(", ")}. See whether every shard ran to its end, and that its folder is among those given.`)}async function qi({base:e,...t},r,s){if(e&&"live"in e)throw new b(`The shards were run against ${e.live.
source}, so the merge takes no other baseline.`);let o=await se(a=>ft(t.spec,{baseline:r,out:s},a)),n=[...o.notices,...t.notices.filter(a=>!a.startsWith(pt))],i={...t,...o,notices:n};return t.spec.private?
at(i):i}var fo=1e4;function Wi(e){let[t=0,r=0]=/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(e)?.slice(1).map(Number)??[];if(t<1||t>r||r>fo)throw new b(`${y(e)} is not a shard. Write I/N, such as 2/3, with I from 1 to N \
and N up to ${fo}.`);return{index:t,total:r}}async function Ki(e){let{index:t,total:r}=Wi(e.shard);return se(async s=>{let{trial:o,images:n,measure:i}=await lt(e,s),a=await $e(n),c=o.spec.private?Z(re(
e),a)[0]:void 0,m=await i(n.filter((x,v)=>v%r===t-1)),{rows:p,...f}=m,{base:u,notices:h,...l}=o,d={fixtures:bt([n,a]),spec:bt(l),baseline:bt(u??null),"hashers or transforms":bt(f)},w=e.against!==void 0||
e.baseline!==void 0&&!P(e.baseline),g=await mo(e.out,{index:t,total:r,identity:d,trial:o,pinned:w,digests:a,measured:m},c);return{index:t,total:r,file:g,measured:p.length,images:n.length}})}var Yi=new Set(
["file","folder","source","options"]);function bt(e){let t=JSON.stringify(e,(r,s)=>Yi.has(r)?void 0:s instanceof Map||s instanceof Set?[...s]:s);return F(t)}function zi({index:e,total:t,measured:r,images:s,
file:o}){return`Shard ${e}/${t} measured ${r} of ${$(s,"image")} into ${y(o)}. Nothing is judged until the merge.`}async function Ji(e,t,r,{seed:s=0,decode:o="viewer",...n}={}){let i=Pr(typeof e=="string"?e:JSON.stringify(e)),a=Cr(t),c=await Or([],n,m=>m.run("transform",{input:t,name:a,decode:o,seed:s,folder:process.
cwd(),steps:i,output:r}));if("unreadable"in c)throw Rr([{name:a,reason:c.unreadable}]);G([[r,c.encoded]])}export{ce as a,yo as b,bo as c,he as d,It as e,Ht as f,T as g,X as h,At as i,Mc as j,Lo as k,Vo as l,Ze as m,se as n,si as o,er as p,Hi as q,Li as r,Wi as s,Ki as t,zi as u,Ji as v};
