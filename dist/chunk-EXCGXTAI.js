import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{D as Ue,E as jr,F as Ar,G as Nr,I as Et,b as Fe,c as Oe,f as je,g as lr,h as Ne,i as dr,l as De,n as _e,r as gr,v as Cr,w as Ir,x as Le,y as Hr,z as Fr}from"./chunk-B6XC7CJ4.js";import{a as Er,
b as Me,c as G,d as Mr,e as Tr,g as kr}from"./chunk-GE344T7G.js";import{a as Re,b as Ee,f as ur}from"./chunk-AIHU4OAT.js";import{a as Pr,c as Rt}from"./chunk-QHN4Z7N6.js";import{a as $r,
c as Sr,d as vr,e as Or}from"./chunk-K6YDZPFY.js";import{a as Rr}from"./chunk-Y36I3H6E.js";import{a as te,c as Dr}from"./chunk-I5SMBYGR.js";import{a as $t,b as A}from"./chunk-3SRK22WY.js";
import{a as Ot}from"./chunk-VOE6FGZK.js";import{a as ee,b as cr,m as ae,n as wr,t as br,w as xr}from"./chunk-X3AWQ24T.js";import{a as I,p as yr}from"./chunk-T3EPH3WG.js";import{a as W}from"./chunk-JZAEDY2U.js";
import{a as j,b as ie}from"./chunk-RVJMEL3M.js";import{b as V,d as St,g as mr,j as pr,k as vt,l as Ae,o as fr,y as hr}from"./chunk-HRA7GNBF.js";import{a as y,b as $,c as k,e as C,f as R}from"./chunk-D6LVVMMW.js";
import{a as w,b as P}from"./chunk-RIQ4M3MM.js";import{a as Be}from"./chunk-RMSYMMWM.js";import{b as fo,d as xt}from"./chunk-EOWDN356.js";var is=fo((Lc,Dt)=>{var Ze=process||{},os=Ze.argv||[],Qe=Ze.env||{},No=!(Qe.NO_COLOR||os.includes("--no-color"))&&(!!Qe.FORCE_COLOR||os.includes("--color")||Ze.platform==="win32"||(Ze.stdout||{}).isTTY&&
Qe.TERM!=="dumb"||!!Qe.CI),Do=(e,t,r=e)=>s=>{let o=""+s,n=o.indexOf(t,e.length);return~n?e+_o(o,t,r,n)+t:e+o+t},_o=(e,t,r,s)=>{let o="",n=0;do o+=e.substring(n,s)+r,n=s+t.length,s=e.indexOf(t,n);while(~s);
return o+e.substring(n)},ns=(e=No)=>{let t=e?Do:()=>String;return{isColorSupported:e,reset:t("\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:t("\x1B[3m","\x1B[23m"),underline:t("\x1B[4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t(
"\x1B[31m","\x1B[39m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[39m"),white:t("\x1B[37m","\x1B\
[39m"),gray:t("\x1B[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),
bgMagenta:t("\x1B[45m","\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[\
39m"),yellowBright:t("\x1B[93m","\x1B[39m"),blueBright:t("\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t(
"\x1B[100m","\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B[49m"),bgMagentaBright:t(
"\x1B[105m","\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};Dt.exports=ns();Dt.exports.createColors=ns});import{mkdir as lo}from"node:fs/promises";import{join as Tt}from"node:path";function Ve({fingerprint:e,version:t,threshold:r,cases:s,distinct:o}){let n=je(s);return{fingerprint:e,version:t,threshold:r,...n.length>0&&{mean:Oe(n.map(i=>i.mean)),matchRate:Oe(n.map(i=>i.matchRate))},
...o&&{differentMean:o.mean,falseMatchRate:o.falseMatches/o.pairs,auc:o.auc}}}var Mt=1,uo=St({fingerprint:Ee("SHA-256 of the hasher's type, options and files."),version:V(Ee("The spec's `version`.")),threshold:vt(),mean:V(Re("Mean similarity, over the cases that are meant to ma\
tch.")),matchRate:V(Re("Match rate, over the same cases.")),differentMean:V(Re("Mean similarity of different images.")),falseMatchRate:V(Re("The share of pairs of different images that match.")),auc:V(
vt())}),_r=St({format:pr(Mt),id:Ae({pattern:"^[0-9a-f]+$",description:"The entry is runs/ID.json, and its results are results/ID.json."}),content:Ee("A digest of what was measured; equal for a repeat."),
commit:V(Ae()),date:Ee("When it was recorded, in ISO 8601 and UTC."),status:mr(["pass","fail"],{description:"The newest run that passed is the baseline."}),hashers:fr(Ae(),uo)},{title:"hashproof histo\
ry entry"});async function ce(e){if(!A(e))throw new w(`There is no history folder at ${y(e)}.`);let t=[];for(let r of await ee("runs/*.json",{cwd:e}))t.push(await lr(Tt(e,r),_r,"a history entry"));return t.length===
0&&await ho(e),t.sort((r,s)=>r.date+r.id<s.date+s.id?-1:1)}async function ho(e){let t=(await ee("**",{cwd:e})).filter(s=>!/^readme/i.test(s)),r=t.some(s=>/^(runs|results)\/[\da-f]+\.json\..*partial$|^runs\/[\da-f]+\.json$/.
test(s));if(!(t.length===0||r))throw new w(`${y(e)} holds other files, and no history. Name a history folder, an empty one, or a results.json.`)}function kt(e,{id:t}){return Tt(e,"results",`${t}.json`)}
var Br=e=>I(JSON.stringify(e)).slice(0,20);async function go(e,t,r={}){let{commit:s,run:o,date:n=new Date}=r,i=Br([t.fixtures,t.hashers,t.gate,t.sealed]);await lo(e,{recursive:!0});let a=await ce(e),c=o===
void 0?a.findLast(d=>d.commit===s&&d.content!==i):void 0,m=Br([s,o,i,c?.id]),[p,f]=[a.find(d=>d.id===m),a.at(-1)];if(p&&(p.status==="pass"||t.status==="fail")||f&&f.commit===s&&f.content===i&&f.status===
t.status)return!1;let u=a.findLast(d=>d.commit===s&&d!==p),h=Math.max(p?Date.parse(p.date):n.getTime(),u?Date.parse(u.date)+1:0),l={format:Mt,id:m,content:i,commit:s,date:new Date(h).toISOString(),status:t.
status,hashers:Object.fromEntries(Object.entries(t.hashers).map(([d,b])=>[d,Ve(b)]))};return W([[kt(e,l),`${JSON.stringify(t)}
`],[Tt(e,"runs",`${m}.json`),`${JSON.stringify(l,null,2)}
`]]),!0}async function yo(e){return(await import("./chunk-LG6BUK2B.js")).importFiles(e)}function E(e){return e===void 0?"":k(e<1-1e-9?Math.min(e,.999):e,1)}function N(e){return e>0&&e<.01?"less than 0.01":e.toLocaleString("en-US",{maximumSignificantDigits:2,notation:e>=1e15?"scientific":e>=1e6?"compact":"standard",compactDisplay:"long"})}function q(e){return e===
0?"none":e>.1?k(e,0):`1 in ${N(1/e)}`}function Lr({estimate:e,low:t,high:r},s){if(e===void 0)return`up to ${N(r)} ${s}`;let o=N(t)===N(r)?"":` (${N(t)} to ${N(r)})`;return`about ${N(e)} ${s}${o}`}function wo({
database:e,queries:t,falseMatches:r,flaggedAccounts:s,flagAfter:o,imagesNeeded:n}){let i=s?` and, if uploads are independent, ${Lr(s,`accounts flagged at ${$(o,"match","matches")}`)}`:"",a=n?`; that i\
s an extrapolation, which about ${N(n)} images would settle`:"",c=m=>Number(m.toPrecision(2))===m?N(m):m.toLocaleString("en-US");return`, so ${c(t)} queries against ${c(e)} images would give ${Lr(r,"f\
alse matches")}${i}${a}`}function me(e,{threshold:t,distinct:r,cases:s}){let o=je(s).map(({matchRate:h})=>h),n=o.length>0?Oe(o):void 0,{pairs:i,falseMatches:a,rateLowerBound:c,rateUpperBound:m,scale:p}=r,
f=n===void 0?"":`${E(n)} of edited copies and `,u=a===0?`none of ${$(i,"pair")} of different images, which only shows that the rate is below ${q(m)}`:`${q(a/i)} pairs of different images (${q(c)} to ${q(
m)})`.replace("% pairs","% of pairs");return`At ${E(t)}, ${y(e)} matches ${f}${u}${p?wo(p):""}.`}function pe(e){return e===0?"no false match":`a false-match rate of ${q(e)}`}function fe({misses:e}){return e.
length===0?"no edit":C(e.map(t=>t.case))}function ue({imagesNeeded:e}){return e?`This is an extrapolation: a rate so low takes about ${N(e)} images to measure.`:""}function We(e,{length:t,distinct:r}){
let{lookAlikes:s,misidentified:o,bits:n,closest:i=[]}=r??{},[a]=i,[c]=o?.examples??[],[m]=s?.categories??[];return[a&&`the closest different images are ${y(a.a)} and ${y(a.b)}, at ${E(a.similarity)}`,
s&&m&&`images of one category average ${E(s.within)}, against ${E(s.between)} between categories; most alike is ${y(m.name)} at ${E(m.mean)}`,o&&c&&`${o.count.toLocaleString("en-US")} of ${$(o.copies,
"copy","copies")} are nearer to another image than to their own, such as ${y(c.a)} after ${y(c.case)}, to ${y(c.b)}`,n&&`its ${t} bits act as about ${Math.round(n.effective)} independent ones; ${$(n.biased.
length,"is","are")} biased and ${$(n.correlatedPairs,"pair is","pairs are")} correlated`].flatMap(f=>f?[`${y(e)}: ${f}.`]:[])}function Ge(e){return Object.entries(e).filter(r=>r[1].distinct!==void 0).
sort(([,r],[,s])=>(s.distinct.advice.recall??0)-(r.distinct.advice.recall??0))}var Te={mean:"mean",matchRate:"match rate",recall:"recall",separation:"separation",auc:"AUC",equalErrorRate:"equal-error rate",averagePrecision:"\xB5AP",recallAtTarget:"recall at target rate",recallAtPrecision:"\
recall at target precision"},L={worse:"worse",better:"better",unclear:"not conclusive",same:"within tolerance"};function Pt({before:e,after:t}){let r=Math.abs(t-e)*100;return`${E(e)} \u2192 ${E(t)}${r<
.05?"":` ${t>e?"\u25B2":"\u25BC"} ${r.toFixed(1)}`}`}var Ur=["worse","better","unclear","same"],Ct=(e,t)=>Ur.indexOf(e.verdict)-Ur.indexOf(t.verdict);function le({separation:e,falseMatches:t,overall:r,
cases:s,curves:o}){let n=(p,f)=>({id:f,figure:Te[p.figure],text:Pt(p),verdict:p.verdict,amount:p.after-p.before}),i=(p,f)=>p===void 0?"nowhere":`${p}${f}`,a=[...o.map(({id:p,unit:f,before:u,after:h,verdict:l})=>({
id:p,figure:"holds to",text:`${i(u,f)} \u2192 ${i(h,f)}`,verdict:l})),...s.flatMap(({id:p,changes:f})=>f.map(u=>n(u,p)))].filter(({verdict:p})=>p!=="same");a.sort((p,f)=>Math.abs(f.amount??1)-Math.abs(
p.amount??1));let c=[...e?[e]:[],...r].map(p=>n(p));return[...(t?[t]:[]).filter(({before:p,after:f})=>p!==f).map(({before:p,after:f,verdict:u})=>({figure:"false matches",text:`${q(p)} \u2192 ${q(f)}`,
verdict:u})),...c.some(({amount:p})=>p!==0)?c:[],...a].sort(Ct)}function K({hasher:e,against:t,baseVersion:r,fixtures:s,tested:o,compatibility:n},{hashers:i,fixtures:a}){let{version:c,distinct:m}=i[e]??
{},p=c!==r&&c!==void 0&&r!==void 0?` (${y(r)} \u2192 ${y(c)})`:"",f=_e({hasher:e,against:t})+p,{changed:u,drifted:h,sameLength:l,required:d}=n,b=`${u===0?"none":u} of ${$(s,"hash","hashes")} changed`,
g=l?u===0?"":`, and ${h===0?"all still":`${h} no longer`} match their old hash`:", to another length",x=o?"":" Too few fixtures for a statistical test, so the tolerance alone decides.",S=u>0&&m&&m.images>
a.length?" Of the figures compared, only false matches count the extra images.":"";return`${f}: ${b}${g}${d===!1&&u>0?" (not gated)":""}.${x}${S}`}function de({added:e,gone:t,incomparable:r}){let s=(i,a)=>i.
length>0?[`${$(i.length,a)} (${C(i,5)})`]:[],o=({hashers:i,cases:a,fixtures:c})=>[...s(i,"hasher"),...s(a,"case"),...s(c,"fixture")],n={New:o(e),Gone:o(t),"Not comparable, because the transform now gi\
ves other pixels":s(r,"case")};return Object.entries(n).flatMap(([i,a])=>a.length>0?[`${i}: ${a.join(", ")}.`]:[])}function Y({holdsTo:e,unit:t,required:r,points:s,limit:o}){let n=gr(s,r),i=n<0?[]:s.slice(n).filter(({matchRate:c})=>c>=r),a=[e===void 0?`does not hold even at ${s[0]?.value}${t}`:`holds to ${e}${t}`];
return a.push(n<0?"the end of the range":e===void 0?"":`breaks at ${s[n].value}${t}`),i.length>0&&a.push(`holds again at ${i.map(({value:c})=>c+t).join(", ")}`),a.filter(Boolean).join(", ")+(o===void 0?
"":` (expected ${o}${t})`)}function qe({points:e}){return e.map(({matchRate:t})=>"\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"[Math.max(0,Math.min(7,Math.floor(t*7)))]).join("")}var bo=["fail","pass","ungated"],xo={"min-similarity":"min \u2265","mean-similarity":"mean \u2265","match-rate":"match rate \u2265","max-similarity":"max \u2264"};function ke(e){return bo.find(t=>e.includes(
t))??"ungated"}function z({comparisons:e,failures:t,accepted:r},s,{cases:o,curves:n}){let i=f=>new Set(f.flatMap(u=>u.hasher===s&&u.kind==="regression"?[u.case]:[])),[a,c]=[i(t),i(r)],m=new Set(e.flatMap(
f=>f.hasher===s?f.cases.map(({id:u})=>u):[])),p=new Map;for(let{points:f,limit:u,required:h}of n)for(let l of f.slice(0,f.findIndex(({value:d})=>d===u)+1))p.set(l.case,Math.max(h,p.get(l.case)??0));return o.
map(f=>{let{id:u,checks:h,matchRate:l}=f,d=h.map(Vr),b=p.get(u);return b!==void 0&&d.push(Vr({expect:"match-rate",limit:b,passed:l>=b})),c.has(u)?d.push({outcome:"ungated",text:"regression accepted"}):
m.has(u)&&d.push({outcome:a.has(u)?"fail":"pass",text:"must not regress"}),{...f,outcome:ke(d.map(({outcome:g})=>g)),limits:[...new Set(d.map(({text:g})=>g))].join(", ")||"not gated"}})}function Vr({expect:e,
limit:t,passed:r}){return{outcome:r?"pass":"fail",text:`${xo[e]} ${Number((t*100).toPrecision(10))}%`}}function Ke({comparisons:e,failures:t},r,{distinct:s}){return e.some(({hasher:i,falseMatches:a})=>i===
r&&a?.verdict==="worse")&&t.some(({hasher:i,kind:a})=>i===r&&a==="separation")?"fail":s?.outcome??"ungated"}function Ye(e,t,{cases:r,curves:s}){let o=new Map;for(let n of r){let i=o.get(n.id);o.set(n.
id,{...i,...n,checks:[...i?.checks??[],...n.checks]})}return z(e,t,{cases:[...o.values()],curves:s})}function he(e){let{fixtures:t,hashers:r,failures:s,accepted:o,baseline:n,comparisons:i}=e,a=Object.values(r),c=Math.max($o(e),s.length),m=Object.entries(r).flatMap(([l,d])=>z(e,l,d)).filter(({outcome:l})=>l===
"ungated").length,p=new Set(a.flatMap(({cases:l})=>l.map(({id:d})=>d))),f=i.some(({against:l})=>l===void 0),u=[`${$(a.length,"hasher")}, ${$(p.size,"case")}, ${$(t.length,"fixture")}.`,n?`${f?"Compare\
d":"Nothing pairs"} with ${n.source}.`:"No baseline.",...m>0?[`${$(m,"result")} measured but not gated.`]:[]].join(" "),h=(l,d)=>({outcome:l,headline:d,scope:u,checks:c});return s.length>0?h("fail",`${s.
length} of ${$(c,"check")} failed`):c===0?h("ungated","measured, but nothing was checked"):o.length>0?h("pass",`passed, with ${$(o.length,"failure")} accepted`):h("pass",c===1?"the one check passed":`\
all ${$(c,"check")} passed`)}function $o({hashers:e,comparisons:t,baseline:r,failures:s,accepted:o}){let n=Object.values(e).flatMap(({cases:c,curves:m,distinct:p,checks:f,pairs:u})=>[...f,...u,...c.flatMap(
({checks:h})=>h),...[...m,p].filter(h=>h?.limit!==void 0)]),i=t.flatMap(({cases:c,overall:m,separation:p,falseMatches:f,compatibility:u})=>[...c,m[0],p??f,u.required!==!1]),a=[...s,...o].filter(({kind:c})=>c===
"loosened").length;return n.length+i.filter(Boolean).length+Math.max(a,r?1:0)}function ge({metric:e,length:t,threshold:r}){return`${e==="hamming"?$(t,"bit"):`cosine of ${$(t,"value")}`}, matches from ${E(
r)}`}function J({distinct:e}){if(!e)return"not measured";let t=e.outcome==="ungated"?", not gated":"";return`${e.falseMatches.toLocaleString("en-US")} of ${$(e.pairs,"pair")} match, the closest at ${E(
e.max)}${t}`}function Ht(e){let t=({kind:i,hasher:a=""})=>i!=="loosened"&&Object.hasOwn(e.hashers,a)?a:void 0,r=e.baseline?[D("loosened","pass",`Compared with ${e.baseline.source}.`)]:[],s=[...Object.entries(e.hashers).
map(([i,a])=>({name:i,cases:Wr(So(e,i,a),e,c=>t(c)===i)})),{name:"hashproof",cases:Wr(r,e,i=>t(i)===void 0)}].filter(({cases:i})=>i.length>0),o=s.map(({name:i,cases:a})=>Pe("testsuite",{name:i,...Gr(a)},
a.map(c=>vo(i,c)))),n=s.flatMap(({cases:i})=>i);return`<?xml version="1.0" encoding="UTF-8"?>
${Pe("testsuites",{name:"hashproof",...Gr(n)},o)}
`}function D(e,t,r=""){return{name:e,outcome:t,detail:r,failures:[],accepted:[]}}function So(e,t,r){let s=a=>a?"pass":"fail",o=e.comparisons.filter(a=>a.hasher===t),n=o.map(a=>K(a,e)).join(" "),i=o.some(
({compatibility:a})=>a.required!==!1);return[...Ye(e,t,r).map(({id:a,outcome:c,mean:m,min:p,matchRate:f,limits:u})=>D(a,c,`mean ${k(m)}, min ${k(p)}, match rate ${k(f)} (${u})`)),...r.curves.map(a=>D(
a.id,a.outcome,Y(a))),D("distinct",r.distinct?.outcome??"ungated",J(r)),...r.checks.map(({expect:a,actual:c,passed:m})=>D(a,s(m),`${c??""}`)),...r.pairs.map(a=>D(De(a),s(a.passed),k(a.similarity))),...o.
length>0?[D("compatibility",i?"pass":"ungated",n)]:[],...o.some(a=>a.separation??a.falseMatches)?[D("separation","pass")]:[],...o.some(({overall:a})=>a.length>0)?[D("regression","pass")]:[]]}function Wr(e,t,r){
let s=new Map;for(let n of e)ke([s.get(n.name)?.outcome,n.outcome])===n.outcome&&s.set(n.name,n);let o=n=>{let i=n.check??n.case??n.kind;return s.get(i)??s.set(i,D(i,"ungated")).get(i)};for(let n of t.
accepted.filter(r))o(n).accepted.push(n),n.case===void 0&&(o(n).outcome="ungated");for(let n of t.failures.filter(r))o(n).failures.push(n),o(n).outcome="fail";return[...s.values()]}function Gr(e){let t=r=>e.
filter(s=>s.outcome===r).length;return{tests:e.length,failures:t("fail"),errors:0,skipped:t("ungated")}}function vo(e,{name:t,outcome:r,detail:s,failures:o,accepted:n}){let i=o.map(({message:m})=>m),a={
type:o[0]?.kind??"expectation",message:i[0]??s},c=n.length>0?`Accepted: ${n.map(({message:m})=>m).join(" ")}`:"Not gated.";return Pe("testcase",{classname:e,name:t},[...r==="fail"?[Pe("failure",a,i.map(
It))]:[],...r==="ungated"?[Pe("skipped",{message:c},[])]:[],...s?[`<system-out>${It(s)}</system-out>`]:[]])}function Pe(e,t,r){let s=[e,...Object.entries(t).map(([o,n])=>`${o}="${It(String(n))}"`)].join(
" ");return r.length===0?`<${s}/>`:[`<${s}>`,...r,`</${e}>`].join(`
`)}function It(e){return R(e).replace(/[\p{Cs}\ufffe\uffff]/gu,"\uFFFD").replace(/[&<>"]/g,t=>`&#${t.charCodeAt(0)};`)}var ze=e=>`add the label \`hashproof:accept-${e}\` and run the job again, or pass \`--accept ${e}\``,ye={expectation:"Fix the hasher, or change the spec if the new figure is acceptable.",distinct:"Rai\
se the hasher's `threshold`, or group views of one item under `distinct.same`.",regression:`If the loss of robustness is meant, ${ze("regression")}.`,separation:`Check the model for a collapse, as aft\
er a bad export or quantisation. If it is meant, ${ze("separation")}.`,compatibility:`Stored hashes need a re-index. To accept that, ${ze("compatibility")}.`,loosened:`If the weaker gate is meant, ${ze(
"loosened")}.`};function Oo(e){return e.length}function Je(e,t){let r=t||{},s=(r.align||[]).concat(),o=r.stringLength||Oo,n=[],i=[],a=[],c=[],m=0,p=-1;for(;++p<e.length;){let d=[],b=[],g=-1;for(e[p].length>m&&(m=e[p].
length);++g<e[p].length;){let x=Ro(e[p][g]);if(r.alignDelimiters!==!1){let v=o(x);b[g]=v,(c[g]===void 0||v>c[g])&&(c[g]=v)}d.push(x)}i[p]=d,a[p]=b}let f=-1;if(typeof s=="object"&&"length"in s)for(;++f<
m;)n[f]=qr(s[f]);else{let d=qr(s);for(;++f<m;)n[f]=d}f=-1;let u=[],h=[];for(;++f<m;){let d=n[f],b="",g="";d===99?(b=":",g=":"):d===108?b=":":d===114&&(g=":");let x=r.alignDelimiters===!1?1:Math.max(1,
c[f]-b.length-g.length),v=b+"-".repeat(x)+g;r.alignDelimiters!==!1&&(x=b.length+x+g.length,x>c[f]&&(c[f]=x),h[f]=x),u[f]=v}i.splice(1,0,u),a.splice(1,0,h),p=-1;let l=[];for(;++p<i.length;){let d=i[p],
b=a[p],g=r.fillRows===!1?Math.max(1,i[p===1?0:p].length):m;f=-1;let x=[];for(;++f<g;){let v=d[f]||"",S="",O="";if(r.alignDelimiters!==!1){let M=c[f]-(b[f]||0),H=n[f];if(H===114)S=" ".repeat(M);else if(H===
99){let B=M/2;M%2?(S=" ".repeat(B+.5),O=" ".repeat(B-.5)):(S=" ".repeat(B),O=S)}else O=" ".repeat(M)}r.delimiterStart!==!1&&!f&&x.push("|"),r.padding!==!1&&!(r.alignDelimiters===!1&&v==="")&&(r.delimiterStart!==
!1||f)&&x.push(" "),r.alignDelimiters!==!1&&x.push(S),x.push(v),r.alignDelimiters!==!1&&x.push(O),r.padding!==!1&&x.push(" "),(r.delimiterEnd!==!1||f!==g-1)&&x.push("|")}l.push(r.delimiterEnd===!1?x.join(
"").replace(/ +$/,""):x.join(""))}return l.join(`
`)}function Ro(e){return e==null?"":String(e)}function qr(e){let t=typeof e=="string"?e.codePointAt(0):0;return t===67||t===99?99:t===76||t===108?108:t===82||t===114?114:0}function Kr(e){return e.split(/("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-f]{4})*"|`[^`"]+`)/u).map((t,r)=>r%2===0?{text:t,literal:!1}:{text:t.startsWith("`")?t.slice(1,-1):JSON.parse(t),literal:!0})}var Eo=200,Mo=3e3;function Ft(e,t=Eo){let r=[...R(e.slice(0,2*t+1))];return r.length>t?`${r.slice(0,t).join("")}\u2026`:r.join("")}function T(e){return/^[^`|<]+$/.test(e)?`\`${Ft(e)}\``:jt(e)}function jt(e){
return`<code>${Ft(e).replace(/[!-/:-@[-`{-~]/g,t=>`&#${t.charCodeAt(0)};`)}</code>`}function X(e){return Kr(Ft(e,Mo)).map(({text:t,literal:r})=>r?T(t):To(t)).join("")}function To(e){return e.replace(/[\\`*_[\]<>|~&$!]/g,
"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,"$&&#8203;")}function Yr(e){let t=(e.match(/`+/g)??[]).reduce((s,o)=>Math.max(s,o.length),2),r="`".repeat(t+1);return`${r}text
${e}
${r}`}var At={pass:"\u2705",fail:"\u274C",ungated:"\u2796"};function Q(e,t){let r=e.slice(0,t).map(s=>`- ${X(s)}`);return e.length>t&&r.push(`- \u2026 and ${e.length-t} more, in \`results.json\``),r.join(`
`)}function Xe(e,t){return{important:e==="fail",cells:[At[e],...t]}}function U(e,t,r){if(t.length===0)return"";let s=new Set(t.toSorted((a,c)=>Number(c.important??0)-Number(a.important??0)).slice(0,r)),
o=t.filter(a=>s.has(a)).map(({cells:a})=>a),n=e.map(a=>a.endsWith(":")?"r":""),i=t.length>r?`

\u2026 and ${$(t.length-r,"more row")}, in \`results.json\`.`:"";return Je([e.map(a=>a.replace(/:$/,"")),...o],{align:n,alignDelimiters:!1})+i}function we(e,t){return t&&`<details><summary>${e}</summa\
ry>

${t}

</details>`}var zr=["Hasher","Case","Figure","Change","",""],ko=15;function Xr(e,t){let{comparisons:r,baseline:s}=e;if(r.length===0&&!s)return[];let o=[...r.map(p=>K(p,e)),...s?de(s):[]],n=r.flatMap(p=>le(p).map(
f=>({...f,who:_e(p)}))).sort(Ct),i=({id:p,verdict:f})=>f==="same"||p!==void 0&&f==="unclear",a=n.filter(p=>!i(p)).slice(0,ko),c=n.filter(p=>!a.includes(p)),m=c.every(i)?`${$(c.length,"change")} within\
 the tolerance or not conclusive`:$(c.length,"more change");return["### What changed",Q(o,t),U(zr,a.map(Jr),t),we(m,U(zr,c.map(Jr),t))]}function Jr({who:e,id:t,figure:r,text:s,verdict:o,amount:n}){let i=o===
"worse"?`**${L[o]}**`:L[o];return{cells:[X(e),t===void 0?"overall":T(t),r,s,Po(n??0),i]}}function Po(e){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(e)*50)))}var Co=2,Io=15,Ho=40;function Qr({hashers:e,comparisons:t},r){return r<Io?[]:Object.entries(e).flatMap(([o,{curves:n}])=>n.flatMap(i=>{let a=t.find(p=>p.hasher===o&&p.curves.some(({id:f,verdict:u})=>f===
i.id&&(u==="worse"||u==="better")));if(!a&&i.outcome!=="fail"||i.points.length<3||i.points.length>Ho)return[];let c=i.points.map(p=>a?.cases.find(({id:f})=>f===p.case)?.changes.find(({figure:f})=>f===
"matchRate")?.before),m=c.every(p=>p!==void 0)?{label:a?.against===void 0?"the baseline":T(a.against),rates:c}:{label:"the limit",rates:i.points.map(()=>i.required)};return Fo(o,i,m)})).slice(0,Co)}function Fo(e,{
id:t,points:r},s){let o=n=>`[${n.map(i=>(i*100).toFixed(1)).join(", ")}]`;return[`${T(e)} along ${T(t)}: the bars are this run, and the line is ${s.label}.`,"","```mermaid",'%%{init: {"xyChart": {"hei\
ght": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${r.map(({value:n})=>`"${n}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  \
bar ${o(r.map(({matchRate:n})=>n))}`,`  line ${o(s.rates)}`,"```"].join(`
`)}function Zr(e,t){let r=Ge(e.hashers),[s]=r;if(!s)return[];let o=r.map(([a,{distinct:c}])=>({cells:[T(a),E(c.advice.recall),c.advice.threshold===void 0?"none is strict enough":T(`threshold: ${c.advice.
threshold}`),c.advice.recall===void 0?"":X(fe(c.advice)),...[c.auc,c.equalErrorRate,c.averagePrecision].map(E)]})),{advice:n}=s[1].distinct,i=[`Ranked at ${pe(n.target)}. ${ue(n)}`.trim(),U(["Hasher",
"Recall:","Line to commit","Would miss","AUC:","Equal error:","\xB5AP:"],o,t),Q(r.flatMap(([a,c])=>We(a,c)),t)];return[Q(r.map(([a,c])=>me(a,c)),t),we("Thresholds and false matches",i.join(`

`))]}function es(e,t){let r=Object.entries(e.hashers).map(([s,o])=>{let n=z(e,s,o).map(({outcome:p})=>p),i=e.failures.some(p=>p.hasher===s),a=o.checks.length+o.pairs.length>0?"pass":"ungated",c=i?"fail":ke(
[...n,o.distinct?.outcome,a]),m=o.version===void 0?T(s):`${T(s)} ${T(o.version)}`;return Xe(c,[m,ge(o),jo(n),J(o)])});return U(["","Hasher","Hash","Cases","Different images"],r,t)}function jo(e){return Object.
entries({fail:"failed",pass:"passed",ungated:"not gated"}).flatMap(([s,o])=>{let n=e.filter(i=>i===s).length;return n>0?[`${n} ${o}`]:[]}).join(", ")||"none"}function ts({hashers:e},t){let r=Object.entries(
e).flatMap(([s,{curves:o}])=>o.map(n=>Xe(n.outcome,[T(s),T(n.id),qe(n),Y(n)])));return U(["","Hasher","Range","Match rate","Breaking point"],r,t)}function rs(e,t){return Object.entries(e.hashers).slice(
0,t).map(([r,s])=>{let o=z(e,r,s).map(({id:n,test:i,mean:a,min:c,matchRate:m,outcome:p,limits:f})=>Xe(p,[i===void 0?"":T(i),T(n),...[a,c,m].map(E),f]));return we(`${jt(r)}: ${$(o.length,"case")}`,U(["",
"Test","Case","Mean:","Min:","Match rate:","Expected"],o,t))})}function Nt(e,t=Number.POSITIVE_INFINITY){let r=ss(e,Number.POSITIVE_INFINITY);for(let s=1e3;Buffer.byteLength(r)>t&&s>0;)s=Math.floor(s*.7),r=ss(e,s);return r}function _c(e){return`## \u26A0\uFE0F hashproof co\
uld not run

${Yr(e.slice(0,8e3))}
`}function ss(e,t){let{outcome:r,headline:s,scope:o}=he(e);return`${[`## ${At[r]} hashproof: ${s}`,X(o),...Ao(e,t),...Xr(e,t),...Qr(e,t),es(e,t),ts(e,t),...Zr(e,t),Q(e.notices,Math.min(t,20)),...rs(e,
t)].filter(Boolean).join(`

`)}
`}function Ao({failures:e,accepted:t},r){let s=n=>Q(n.map(({message:i})=>i),Math.min(r,10));return[...[...new Set(e.map(({kind:n})=>n))].flatMap(n=>[`### Failed: ${n}`,s(e.filter(i=>i.kind===n)),ye[n]]),
...t.length>0?["### Accepted",s(t)]:[]]}var as=xt(is(),1);function Bo(e,t=!1){let{bold:r,dim:s,green:o,red:n,yellow:i}=as.default.createColors(t),a={pass:o("\u2713"),fail:n("\u2717"),ungated:s("\u2013")},c=[];for(let[l,d]of Object.entries(e.hashers)){let b=d.
cases.reduce((v,{id:S})=>Math.max(v,S.length),16),g=(v,S,O)=>`  ${v} ${R(S).padEnd(b)}  ${O}`,x=v=>v.map(S=>S.padStart(6)).join("  ");c.push(`${r(R([l,d.version??[]].flat().join(" ")))} ${s(`(${ge(d)}\
)`)}`),d.cases.length>0&&c.push(s(g(" ","",x(["mean","min","match"]))));for(let{id:v,mean:S,min:O,matchRate:M,outcome:H,limits:B}of z(e,l,d))c.push(g(a[H],v,`${x([S,O,M].map(E))}  ${s(B)}`));for(let v of d.
curves)c.push(g(a[v.outcome],v.id,`${qe(v)}  ${Y(v)}`));c.push(g(a[Ke(e,l,d)],"different images",J(d)),"")}for(let[l,d]of Ge(e.hashers)){let{advice:b}=d.distinct;if(c.push(R(me(l,d))),b.threshold===void 0||
b.recall===void 0)continue;let g=`matches ${E(b.recall)} of copies and would miss ${fe(b)}`;c.push(s(R(`  For ${pe(b.target)}, \`threshold: ${b.threshold}\` ${g}. ${ue(b)}`).trimEnd()))}c.at(-1)&&c.push(
"");for(let l of e.comparisons){let d=le(l).filter(({id:b,verdict:g})=>b===void 0||g!=="unclear");c.push(R(K(l,e)));for(let{id:b="overall",figure:g,text:x,verdict:v}of d)c.push(`  ${R(b)}, ${g}: ${x} ${(v===
"worse"?n:s)(L[v])}`)}c.at(-1)&&c.push("");let m=e.baseline?de(e.baseline):[];for(let l of[...m,...e.notices])c.push(`${i("note")} ${R(l)}`);for(let{message:l}of e.accepted)c.push(`${i("accepted")} ${R(
l)}`);for(let{message:l}of e.failures)c.push(`${a.fail} ${R(l)}`);for(let l of new Set(e.failures.map(({kind:d})=>d)))c.push(s(ye[l]));c.at(-1)&&c.push("");let{outcome:p,headline:f,scope:u}=he(e),h={pass:o(
"PASS"),fail:n("FAIL"),ungated:i("UNCHECKED")}[p];return`${[...c,`${r(h)}: ${f}. ${R(u)}`].join(`
`)}
`}function Lo(e){return e.length===0?`The history is empty.
`:[...new Set(e.flatMap(({hashers:r})=>Object.keys(r)))].map(r=>`${R(r)}

${Vo(e,r)}
`).join(`
`)}var Uo=["mean","matchRate","differentMean","falseMatchRate"];function _t(e,t){let r=[],s=({hashers:o,status:n})=>JSON.stringify([o[t].fingerprint,o[t].version,n]);for(let o of e.filter(({hashers:n})=>Object.
hasOwn(n,t))){let n=r.at(-1);n&&s(n[0])===s(o)?n.push(o):r.push([o])}return r}function Vo(e,t){let r=_t(e,t),s=r.map((n,i)=>{let{date:a,commit:c="",status:m}=n[0],p=n.at(-1).hashers[t],f=r.slice(0,i).
findLast(([h])=>h.status==="pass")?.at(-1)?.hashers[t],u=Uo.map(h=>{let[l,d]=[p[h],f?.[h]];return l===void 0?"":k(l)+(d===void 0||k(d)===k(l)?"":l>d?" \u25B2":" \u25BC")});return[a.slice(0,10),c.slice(
0,7),p.version??"",p.fingerprint.slice(0,8),`${n.length}`,m,...u].map(R)});return Je([["Since","Commit","Version","Model","Runs","Status","Copies","Match rate","Different","False matches"],...s])}import{randomUUID as Ci}from"node:crypto";import{lstatSync as Ii,rmSync as Hi,statSync as Fi}from"node:fs";import{mkdir as ji,readFile as Ai,writeFile as no}from"node:fs/promises";import{basename as Ni,
dirname as Di,extname as _i,isAbsolute as Bi,join as nr,relative as Li,resolve as Ui,sep as Vi}from"node:path";import{fileURLToPath as Wi}from"node:url";function et(e){let t=e.flatMap(r=>r.split(/[\s,]+/)).filter(Boolean);return[...new Set(t)].map(r=>{let s=Ot.find(o=>o===r);if(!s)throw new w(`Cannot accept ${y(r)}. ${Rr(r,Ot)}`);return s})}import{statSync as Ko}from"node:fs";import{readFile as Yo}from"node:fs/promises";function cs({decode:e,maxSize:t,seed:r,folder:s},o,{cache:n=!0,...i}){let a=n?Fr(`thumbnails ${Hr()} ${e} ${t}`):void 0,c=new Map,m=l=>c.get(l)??c.set(l,a?.read(l)??new Map).get(l),p=new Set,f=new Set,
u,h=({sha256:l},{key:d,cacheable:b},g)=>{m(l).set(d,g),b?p.add(l):f.add(d)};return{wants:({path:l,sha256:d},{key:b})=>o.has(l)&&!m(d).has(b),keep:h,adopt(l){u=Promise.resolve(l)},async take(l,d){let{file:b,
path:g,sha256:x}=l,v=m(x),S=d.filter(({key:O})=>!v.has(O));if(S.length>0){u??=Sr([],i);let O=await u,M=S.map(({steps:B})=>B),H=await O.run("thumbnails",{input:b,name:g,decode:e,maxSize:t,seed:r,folder:s,
chains:M});if("unreadable"in H||H.sha256!==x)throw new w(`${y(g)} changed during the run.`);for(let[B,ar]of S.entries())h(l,ar,{...H.thumbnails[B],...!ar.cacheable&&{preview:!0}})}return d.map(({key:O})=>v.
get(O))},async close(){let l=u?.then(({close:d})=>d(),()=>{});for(let d of p)a?.write(d,new Map([...m(d)].filter(([b])=>!f.has(b))));await l}}}var be=e=>JSON.stringify([e.path,e.case]);var Wo=100,Go=700,qo=.3;function Bt(e,t){return Ir(e,Math.max(1,Math.floor(Wo/(t+1))))}function F(e,t,r=Number.POSITIVE_INFINITY){return e.flatMap(s=>s.slice(t,r).map(({shots:o},n)=>({shots:o,rank:n}))).
sort((s,o)=>s.rank-o.rank).map(({shots:s})=>s)}function ms(e,t,r){let{hashers:s,cases:o,gridFixtures:n}=e,i=e.failures.map(({failures:g})=>g[0].evidence),a=e.failures.flatMap(({failures:g})=>g.map(x=>x.
evidence)),c=s.flatMap(({cells:g})=>g.map(x=>x.worst)),m=s.flatMap(({distinct:g,listed:x})=>[g?.closest??[],x]),p=s.map(({distinct:g})=>g?.strays??[]),f=g=>[{path:g},...o.map(({id:x})=>({path:g,case:x}))],
u=Bt(n,o.length),h=new Map,l=0,d=(g,x=Number.POSITIVE_INFINITY)=>{for(let v of g){let S=v.filter(M=>!h.has(be(M))&&t(M)!==void 0),O=Fe(S.map(M=>u.includes(M.path)?0:t(M)));if(!(O>0&&l+O>x||h.size+S.length>
Go)){l+=O;for(let M of S)h.set(be(M),M)}}};d(F(i,0,1)),d(F(a,0,1),r),d(u.flatMap(f).map(g=>[g])),d([...F(a,1),...F(m,0,2),...F(c,0,1)],r);let b=r*qo;return d([...F(m,2,4),...F(c,1,3)],b),d([...F(m,4,10),
...F(p,0,3),...F(c,3,6)],b),d([...n.map(f),...F([...m,...p,...c],0)],b),[...h.values()]}var zo=.035,Jo=6e6,Xo=25e3;function tt(e,t,r){let s=Le(t.filter(({sampled:n})=>n).map(({path:n})=>n)),o=Bt(s,new Set(e.cases.map(({id:n})=>n)).size);return{spec:e,images:t,studio:cs(e,new Set(o),r)}}var xe=e=>({
byShot:{},notes:[`No pictures: ${e}`]});async function Lt(e,t,r){let{sitters:s,notes:o}=await Zo(t,r),n=await Qo(t,r.spec),i=e.cases.map(({id:l})=>l).filter(l=>!n.has(l));i.length>0&&o.push(`Not pictu\
red, as the spec no longer makes the same edit: ${$(i.length,"case")} (${C(i)}).`);let a=Fe(t.fixtures.map(({path:l})=>s.get(l)?.bytes??0))*n.size,c=r.unhurried?Number.POSITIVE_INFINITY:Math.max(Jo,a*
zo),p=ms(e,({path:l,case:d=""})=>n.has(d)&&s.has(l)?s.get(l).bytes+Xo:void 0,c),f=new Map,u=[];await Promise.all([...new Set(p.map(({path:l})=>l))].map(async l=>{let d=p.filter(x=>x.path===l),b=s.get(
l),g=await r.studio.take(b,d.map(x=>n.get(x.case??""))).catch(x=>{u.push(P(x))});for(let[x,{jpeg:v,...S}]of(g??[]).entries()){let O=Buffer.from(v).toString("base64");f.set(be(d[x]),{data:O,...S,...b.unchecked&&
{preview:!0}})}})),u.length>0&&o.push(`Could not picture ${$(u.length,"image")}. ${u.sort()[0]}`);let h=p.map(be).filter(l=>f.has(l));return{byShot:Object.fromEntries(h.map(l=>[l,f.get(l)])),notes:o}}
async function Qo({hashers:e},t){let r=t.cases.map(i=>({...i,hashers:[]})),{variants:s}=await Ar({...t,hashers:[],cases:r}),o=new Map(Object.values(e).flatMap(({cases:i})=>i.map(({id:a,signature:c})=>[
a,c]))),n=s.filter(({id:i,signature:a})=>i===""||o.get(i)===a);return new Map(n.map(i=>[i.id,i]))}async function Zo({fixtures:e},{images:t,digests:r}){let s=new Map(e.map(({path:c,sha256:m})=>[c,m])),
o=new Map,n=new Set;for(let{path:c,file:m}of t){let p=Ko(m,{throwIfNoEntry:!1})?.size,f=r?r.get(c):await en(m);p===void 0||f===void 0||(f!==(s.get(c)??f)?n.add(c):o.set(c,{path:c,file:m,sha256:f,bytes:p,
unchecked:!r&&!s.has(c)}))}let i=[...s.keys()].filter(c=>!o.has(c)&&!n.has(c)),a=Object.entries({"changed since the run":[...n],"not at hand":i}).flatMap(([c,m])=>m.length>0?[`Not pictured, as ${c}: ${$(
m.length,"fixture")} (${C(m)}).`]:[]);return{sitters:o,notes:a}}function en(e){return Yo(e).then(I,()=>{})}import{createCipheriv as tn,createDecipheriv as rn,createHmac as sn,hkdfSync as on}from"node:crypto";import{readFile as nn}from"node:fs/promises";var ps=16,Vt=12,Ut=16,rt="HASHPROOF_PRIVATE_KEY (in the Action, the input `private-key`)";function re({privateKey:e}){let t=(e||process.env.HASHPROOF_PRIVATE_KEY)?.trim()||void 0;if(t&&t.length<ps)throw new w(
`The private key needs at least ${ps} characters. Make one with \`openssl rand -hex 32\`.`);return t}async function $e(e){let t=[];for(let{file:r}of e){let s=await nn(r).catch(()=>"");t.push(I(s))}return t}
function Z(e,t){let r=I([...new Set(t)].sort().join());return e?[e,r]:[r]}var Wt=(e,t)=>Buffer.from(on("sha256",e,"hashproof",t,32));function st(e,t){let r=sn("sha256",Wt(e,"nonce")).update(t).digest().
subarray(0,Vt),s=tn("aes-256-gcm",Wt(e,"cipher"),r);return Buffer.concat([r,s.update(t),s.final(),s.getAuthTag()])}function ot(e,t){for(let r of e)try{let s=rn("aes-256-gcm",Wt(r,"cipher"),t.subarray(
0,Vt),{authTagLength:Ut});return s.setAuthTag(t.subarray(-Ut)),Buffer.concat([s.update(t.subarray(Vt,-Ut)),s.final()])}catch{}}var an=["originals","orientations","samples"];function Gt(e,t){return Object.fromEntries(Object.entries(e).map(([r,s])=>[r,t(s,r)]))}function fs(e,t){let r=(o,n)=>Object.fromEntries(Object.entries(o).
filter(([i])=>an.includes(i)===n)),s={digests:e.fixtures.map(({sha256:o})=>o),pairs:e.gate.filter(({key:o})=>o==="pairs"),hashers:Gt(e.hashers,o=>r(o,!0))};return{...e,fixtures:e.fixtures.map(o=>({...o,
sha256:""})),hashers:Gt(e.hashers,o=>({...r(o,!1),originals:[],samples:[]})),gate:e.gate.filter(({key:o})=>o!=="pairs"),private:!0,sealed:st(t,Buffer.from(JSON.stringify(s))).toString("base64")}}function Ce({
base:e}){return!!(e&&"stored"in e&&e.stored.private)}function nt(e,t,r){let{base:s,...o}=e;if(!s||!("stored"in s)||!s.stored.private)return e;let{private:n,sealed:i="",...a}=s.stored,c=ot(t,Buffer.from(
i,"base64"));if(!c){let h=`The baseline (${s.source}) is private, and was sealed with other fixtures or another key`;if(r.includes("loosened"))return{...o,notices:[...e.notices,`${h}, so nothing was c\
ompared with it.`]};throw new w(`${h}, so nothing can be compared with it. To start again from this run, accept "loosened". To keep comparing when fixtures come and go, set ${rt} for every run.`)}let{
digests:m,pairs:p=[],hashers:f}=JSON.parse(c.toString()),u={...a,gate:[...a.gate,...p],fixtures:a.fixtures.map((h,l)=>({...h,sha256:m[l]??""})),hashers:Gt(a.hashers,(h,l)=>({...h,...f[l]}))};return{...e,
base:{...s,stored:dr(u,s.source)}}}import{rmSync as cn}from"node:fs";import{mkdtemp as mn}from"node:fs/promises";import{tmpdir as pn}from"node:os";import{join as fn}from"node:path";async function se(e){let t=[];try{return await e(async()=>{let r=await mn(fn(pn(),"hashproof-")),s=()=>cn(r,{recursive:!0,force:!0,maxRetries:3});return t.push(Be(s),s),r})}finally{for(let r of t)r()}}import{mkdir as fi}from"node:fs/promises";import{basename as un}from"node:path";var it="(private)",us=/"(?:[^"\\\n]|\\.)*"/g,qt=String.raw`\.(?:jpe?g|jfif|a?png|webp|avif|gif|tiff?|svg|hei[cf]|bmp)`,ln=new RegExp(String.raw`(?<=")[^"\n]*${qt}(?=")|(?<=')[^'\n]*${qt}(?=')|(?<![^\s"'])[^\s"']+${qt}\b`,
"gi"),dn=/(?<=", row \d+: ).*/g,hn=/^"(a|b|expect|match|differ)"$/;function Kt(e,t){let r=[...new Set(t)],s=String(r.length).length;return new Map(r.map((o,n)=>[o,`${e}-${String(n+1).padStart(s,"0")}`]))}
var Yt=e=>e.map(({path:t})=>t),gn=e=>e.flatMap(({category:t})=>t||[]).sort();function zt(e){let t=Kt("fixture",Yt(e)),r=Kt("category",gn(e));return e.map(s=>({...s,path:t.get(s.path),...s.category?{category:r.
get(s.category)}:{}}))}function at(e,t=r=>!0){let r=Kt("base-fixture",Yt(e).filter(t));return e.map(s=>({...s,path:r.get(s.path)??s.path}))}function ct(e){let{base:t}=e,r=e.notices.map(o=>o.replace(us,
it));if(!t)return{...e,notices:r};if("live"in t)return{...e,notices:r,base:{live:{...t.live,fixtures:at(t.live.fixtures)}}};let s={...t.stored,fixtures:at(t.stored.fixtures)};return{...e,notices:r,base:{
...t,stored:s}}}function Jt(e,t,r=""){let s=P(e),o=s.replace(/\nIts stderr ends:(\n {2}\| .*)*/g,""),n=Yt(zt(t)),a=t.flatMap(({file:c,path:m},p)=>[c,y(c).slice(1,-1),m,un(c)].map(f=>({name:f,alias:n[p]}))).
filter(({name:c})=>o.includes(c)).sort((c,m)=>m.name.length-c.name.length);for(let{name:c,alias:m}of a)o=o.replaceAll(c,m);return o=o.replace(ln,c=>r.includes(c)?c:it),o=o.replace(dn,c=>c.replace(us,m=>hn.
test(m)?m:it)),t.length>0&&(o=o.replace(/[\da-f]{16,}|(?:-?\d[\d.e-]*,\s*){4,}[\d.e-]*/gi,it)),o===s?e:new w(`${o}
The run is private. For the whole message, run it with --no-private.`)}import{join as zn,relative as Jn}from"node:path";import{existsSync as Wn,realpathSync as ve}from"node:fs";import{basename as Os,join as Qt,relative as Gn,sep as qn}from"node:path";import{execFileSync as yn}from"node:child_process";import{closeSync as wn,openSync as bn,readFileSync as xn,renameSync as $n}from"node:fs";import{mkdir as Sn}from"node:fs/promises";import{join as ls,relative as vn,
sep as On}from"node:path";async function ds(e,t){let r=h=>e.ask(["rev-parse","--verify","--quiet","--end-of-options",`${h}^{commit}`]),s=await r(t);if(s)return s;let[,o="",n=""]=/^(.*?)((?:[~^]\d*)*)$/.exec(t)??[],i=(await e.run(
["remote"])).split(`
`).filter(Boolean),a=i.find(h=>o.startsWith(`${h}/`)),c=a??(i.includes("origin")?"origin":i[0]);if(!c)throw new w("it is neither a folder with the spec nor a commit of this repository");let m=[...n.matchAll(
/([~^])(\d*)/g)].reduce((h,[,l,d])=>h+(l==="~"&&d?Number(d):1),0),p=await e.run(["rev-parse","--is-shallow-repository"])==="true"?[`--depth=${m+1}`]:[],f=await r(o)??(a?o.slice(a.length+1):o);if(/^[+^-]|[:*]/.
test(f)||!f)throw new w("it does not name a commit");await e.run(["fetch","--quiet","--no-tags","--no-recurse-submodules","--refmap=",...p,"--",c,f]);let u=await r(`FETCH_HEAD${n}`);if(!u)throw new w(
`${y(c)} has no such commit`);return u}async function hs(e,t,r){if(await e.run(["ls-tree","--full-tree",t,"--",r],{GIT_LITERAL_PATHSPECS:"1"}))return r;if(await e.ask(["check-ignore","--",r]))throw new w(
"git ignores the spec, so no commit has it.");let s=async i=>(await e.ask(["diff-tree","-r","-z","-M","--name-status",`--diff-filter=${i}`,t,"HEAD"]))?.split("\0")??[],o=await s("R"),n=o.find((i,a)=>a%
3===1&&o[a+1]===r);if(n)return n;for(let i of(await s("D")).filter(a=>/\.ya?ml$/i.test(a))){let a=await e.run(["cat-file","blob",`${t}:${i}`]);if(/\bfixtures"?:/.test(a)&&/\bhashers"?:/.test(a))return i}}
async function gs(e,t,r){let s=ls(r,"tree");await Sn(s);let o=Dr({"core.splitIndex":"false","core.fsmonitor":"false","filter.lfs.process":"","filter.lfs.smudge":"","filter.lfs.required":"false"});return await e.
run([...o,"--work-tree",s,"read-tree","--reset","-u","--no-recurse-submodules",t],{GIT_INDEX_FILE:ls(r,"index")}),s}function ys(e,t,r){let s=vn(t,r).replaceAll(On,"/"),o=bn(`${r}.content`,"w",493);try{
let{GIT_LFS_SKIP_SMUDGE:n,...i}=e.env;yn("git",["lfs","smudge","--",s],{cwd:e.cwd,env:i,input:xn(r),stdio:["pipe",o,"pipe"]})}catch(n){throw new w(`Git LFS could not fetch ${y(s)}: ${P(n).trim()}`)}finally{
wn(o)}$n(`${r}.content`,r)}import{existsSync as Rn,readFileSync as En}from"node:fs";import{isAbsolute as Mn,relative as Tn,sep as kn}from"node:path";function _(e,t){let r=Tn(e,t);return r.split(kn)[0]!==".."&&!Mn(r)}function mt(e,t){
let[r,s]=[e,t].map(o=>Rn(o)?En(o,"base64"):void 0);return r===s}import{existsSync as Pn}from"node:fs";import{resolve as Cn}from"node:path";async function ws(e,t,r){let s=await e.findFixtures().then(n=>[n],n=>n instanceof Me?Promise.all([t,e.folder].map(e.findFixtures)):Promise.reject(n)),o=[...new Map(s.flatMap(({fixtures:n})=>n.map(i=>[
i.path,i]))).values()];return{fixtures:o.map(({path:n,file:i})=>{let a=[i,Cn(t,n)].find(Pn);return{path:n,sha256:a?jr(a):""}}),coverage:Ue(e,s[0]),untracked:new Set(o.flatMap(({path:n,file:i})=>r&&_(r,
i)?[]:n))}}import{existsSync as In,realpathSync as Hn}from"node:fs";import{basename as bs}from"node:path";import{isDeepStrictEqual as Fn}from"node:util";var jn=/\.(py|[cm]?[jt]s|rb|sh|pl|php|jar|r|jl|lua|go|java|ps1)$/i,An=/^(python|py|ruby|php|perl)[\d.]*(\.exe)?$/i,Nn=/\.lock$|^requirements.*\.txt$|^environment\.ya?ml$/i;function xs(e){let t=Xt(e),r=t.
flatMap((s,o)=>{if(o===0)return/[\\/]/.test(s)?[[s,!0]]:[];let n=s.replaceAll(".","/");return t[o-1]==="-m"?[[n,!0],[`${n}.py`,!0]]:[[s.replace(/^--?[\w-]+=/,""),jn.test(s)||t[o-1]==="run"]]});return[
...br(e).map(({path:s})=>[s,!1]),...r].filter(([s])=>s&&In(ae(e.folder,s))).map(([s,o])=>({file:Hn.native(ae(e.folder,s)),path:s,code:o}))}function Xt({options:{command:e}}){return Array.isArray(e)?e.
map(String):[]}function $s(e,t,{root:r,workTree:s,built:o}){let n=u=>{throw new w(`hasher ${y(e.name)} ${u}.`)},i=xs(e),[a]=Xt(e),c=i.filter(({file:u})=>_(r,u)),m=c.some(({code:u})=>u),p=new Set(xs(t).
map(({file:u})=>u));for(let{file:u,path:h}of i){if(_(r,u)||m&&h===a)continue;let[l,d]=[p.has(u),_(s,u)];(o?l&&d:l||d)&&n(`uses ${y(h)}, which is today's file and not the base's`)}if(!o&&a!==void 0&&!m&&
a===Xt(t)[0]&&n("names no program or script of the commit, so it would run today's program"),An.test(bs(a??""))&&!c.some(({path:u})=>u===a)&&!(o&&/[\\/]/.test(a))){let u=c.find(({file:h,path:l})=>Nn.test(
bs(l))&&!mt(h,ae(t.folder,l)));u&&n(`depends on ${y(u.path)}, which has changed, but would run with today's packages`)}let{revision:f}=Object(e.options.model);f&&!/^[\da-f]{40}$/.test(f)&&Fn(e.options.
model,t.options.model)&&n(`takes its model at ${y(f)}, which now names today's. Pin a commit in the spec`)}import{existsSync as Dn,mkdirSync as _n,realpathSync as Bn,symlinkSync as Ln}from"node:fs";import{dirname as pt,join as Se,relative as Ss,sep as Un}from"node:path";var Vn=["package.json","package-lock.json","pnpm-lock.yaml","yarn.lock","bun.lock"];function vs(e,t,r){let s=[Ss(t,r)];for(;s.at(-1)&&s.at(-1)!==".";)s.push(pt(s.at(-1)));if(s.every(o=>Vn.every(n=>mt(
Se(e,o,n),Se(t,o,n)))))for(let o of s){let[n,i]=[e,t].map(a=>Se(a,o,"node_modules"));if(!Dn(i))for(let a of cr(["*/package.json","@*/*/package.json"],{cwd:n,deep:3})){let c=Bn.native(Se(n,pt(a))),m=Ss(
e,c),p=_(e,c)&&!m.split(Un).includes("node_modules"),f=Se(i,pt(a));_n(pt(f),{recursive:!0}),Ln(p?Se(t,m):c,f,"junction")}}}var Rs=["rev-parse","--show-toplevel","--show-prefix"];async function Es(e,t,r,s){try{let o=await Kn(e,t)??await Yn(e,t,r,s);if("absent"in o)return o;let n=await G(o.specFile).catch(p=>{throw new w(P(
p).replaceAll(o.root+qn,""))}),{findFixtures:i,...a}=n,c=[];for(let p of e.hashers){let f=a.hashers.find(({name:u})=>u===p.name);f&&($s(f,p,o),await Ms(f,o),c.push(f))}!o.built&&c.some(({type:p})=>p===
"module"||p==="command")&&vs(o.workTree,o.root,a.folder);let m=await ws(n,e.folder,o.built?void 0:o.root);return{source:o.source,spec:a,hashers:c,...m}}catch(o){throw o instanceof w?new w(`Cannot take\
 the base from ${y(t)}: ${o.message}
${Nr}`):o}}async function Kn(e,t){if(!A(t))return;let r=ve.native(t),[s=e.folder,o=""]=(await(await te(e.folder)).ask(Rs))?.split(`
`)??[],n=Os(e.file),i=[Qt(o,n),Gn(".",e.file),n].map(a=>Qt(r,a)).find(a=>_(r,a)&&Wn(a));if(i&&ve.native(i)===ve.native(e.file))throw new w("that is the spec under test itself.");if(i)return{source:`fo\
lder ${y(t)}`,root:r,specFile:i,workTree:ve.native(s),built:!0};if(/[\\/]$/.test(t))throw new w(`it holds no ${y(n)}.`)}async function Yn(e,t,r,s){let[o="",n=""]=(await(await te(e.folder)).run(Rs)).split(
`
`),i=await te(o,s),a=await ds(i,t),c=`commit ${a.slice(0,7)}`,m=await hs(i,a,n+Os(e.file));if(m===void 0)return{absent:c};let p=ve.native(await gs(i,a,r));return{source:c,root:p,specFile:Qt(p,m),workTree:ve.
native(o),built:!1,fetchLargeFile:f=>ys(i,p,f)}}async function Ms(e,t,r=new Set){try{await xr(e)}catch(s){if(!(s instanceof hr)||!t.fetchLargeFile||r.has(s.file))throw s;t.fetchLargeFile(s.file),await Ms(
e,t,r.add(s.file))}}var ft="No baseline, as on a first run";async function ut(e,t,r){let{baseline:s,against:o,out:n}=t;if(s!==void 0&&o!==void 0)throw new w("Give either a baseline or a base to run against, not both.");if(s!==
void 0&&n!==void 0&&Jn(s,zn(n,"results.json"))==="")throw new w(`This run would overwrite its own baseline, ${y(s)}. Copy that file elsewhere, or give another output folder.`);if(o!==void 0){let c=await Es(
e,o,await r(),t.gitAuth);if("absent"in c)return{notices:[`${ft}: ${c.absent} does not have this spec.`]};let{untracked:m,...p}=c,f=u=>!!(p.spec.private&&t.private!==!1||t.hideUntracked&&m.has(u));return{
base:{live:{...p,fixtures:at(p.fixtures,f)}},notices:[]}}if(s===void 0)return{notices:[]};if(!A(s))return{base:{stored:await Ne(s),source:`file ${y(s)}`},notices:[]};let i=(await ce(s)).findLast(({status:c})=>c===
"pass");if(!i)return{notices:[`${ft}: the history has no run that passed.`]};let a=`the run of ${i.date.slice(0,10)}${i.commit?` at commit ${i.commit.slice(0,7)}`:""}`;return{base:{stored:await Ne(kt(
s,i)),source:a},notices:[]}}async function lt(e,t){let{findFixtures:r,...s}=await G(e.spec??j),o=await r(),{images:n,relations:i,passedOver:a}=o,c={spec:s,relations:i,coverage:Ue(s,o),...await ut(s,e,t)};return a.length>0&&c.notices.
push(`Passed over ${$(a.length,"file")} hidden or not named like an image: ${C(a,10)}.`),{trial:c,images:Cr(n,s.cases.length)}}import{existsSync as ni,statSync as ii}from"node:fs";import{readFile as ai}from"node:fs/promises";var Ts=12;function ks(e,t,r,s){let o=e.comparisons.find(m=>m.hasher===t),n=o?.against===void 0?"the baseline":y(o.against),i=new Map(o?.cases.map(m=>[m.id,m.changes])),a=new Map((e.private?[]:r.samples).
map(({fixture:m,hashes:p})=>[m,p])),c=new Map(r.cases.map(({id:m},p)=>[m,p]));return Ye(e,t,r).map(m=>{let{id:p,outcome:f,limits:u,mean:h,min:l,matchRate:d,similarities:b,mustDiffer:g=!1}=m,x=m.checks.
filter(({passed:S})=>!S),v=x.length>0?x.some(({expect:S})=>S==="max-similarity"):g;return{case:p,outcome:f,limits:u,mean:h,min:l,matchRate:d,changes:(i.get(p)??[]).map(({figure:S,before:O,after:M,verdict:H})=>({
figure:S,before:O,after:M,verdict:H,text:`From ${n}, ${Te[S]} ${Pt({before:O,after:M})}`,word:L[H]})),mustDiffer:g,tooClose:v,worst:Xn(b,v).map(S=>{let{path:O}=e.fixtures[S];return{shots:[{path:O},{path:O,
case:p}],similarity:b[S],apart:g}}),grid:s.map(S=>({similarity:b[S],hex:a.get(S)?.[c.get(p)]}))}})}function Xn(e,t){let r=t?-1:1,s=(n,i)=>r*e[n]<r*e[i],o=[];for(let n=0;n<e.length;n++)o.length===Ts&&!s(
n,o.at(-1))||(o.splice(o.findLastIndex(i=>!s(n,i))+1,0,n),o.length=Math.min(o.length,Ts));return o}var Qn=["auc","equalErrorRate","averagePrecision","separation"];function Zt(e){return{shots:[{path:e.a,case:e.case},{path:e.b}],similarity:e.similarity,apart:!0}}function Ps(e,t,r){let{distinct:s}=r;if(!s)
return;let{advice:o,falseMatches:n,histograms:i,closest:a,misidentified:c}=s,m=o.recall===void 0?"":`, which would miss ${fe(o)}`,p=o.threshold===void 0?"no threshold is strict enough":`set \`threshold\
: ${o.threshold}\`${m}`;return{outcome:Ke(e,t,r),text:J(r),falseMatches:n,sentences:[me(t,{...r,distinct:s}),`For ${pe(o.target)}, ${p}. ${ue(o)}`.trim(),...We(t,r)],figures:Qn.flatMap(f=>s[f]===void 0?
[]:[[Te[f],E(s[f])]]),advised:o.threshold,histograms:i,closest:a.map(Zt),strays:c?.examples.map(Zt)??[]}}function Cs({pairs:e}){return e.toSorted((t,r)=>Number(t.passed)-Number(r.passed)).map(t=>({...Zt(
t),apart:t.expect==="differ",outcome:t.passed?"pass":"fail",check:De(t),text:`must ${t.expect}`}))}function Is({failures:e,accepted:t},r){let s=new Map(r.map(n=>[n.name,Zn(n)])),o=n=>n.map(i=>{let{examples:a,...c}=i,{place:m,evidence:p}=s.get(i.hasher)?.(i)??{place:{section:"changes"},evidence:[]};
return{...c,place:m,evidence:p.slice(0,ur)}});return[...[...new Set(e.map(({kind:n})=>n))].map(n=>({title:`Failed: ${n}`,advice:ye[n],failures:o(e.filter(i=>i.kind===n))})),...t.length>0?[{title:"Acce\
pted",failures:o(t)}]:[]]}function Zn({name:e,cells:t,listed:r,distinct:s}){let o=new Map(t.map(a=>[a.case,a])),n=new Map(r.map(a=>[a.check,a])),i=s?.closest??[];return({kind:a,case:c,check:m,examples:p=[]})=>{
let f=p.map(({path:d,case:b,...g})=>b===void 0?{shots:[{path:d}]}:{shots:[{path:d},{path:d,case:b}],...g,apart:o.get(b)?.mustDiffer}),u=d=>f.length>0?f:d,[h,l]=[o.get(c),n.get(m)];return h?{place:{hasher:e,
case:h.case},evidence:u(h.worst)}:a==="loosened"||a==="compatibility"?{place:{hasher:e,section:"changes"},evidence:f}:a==="regression"?{place:{hasher:e,section:"changes"},evidence:u(i)}:l?{place:{hasher:e,
section:"pairs"},evidence:[l]}:m==="max-misidentified"?{place:{hasher:e,section:"pairs"},evidence:s?.strays??[]}:{place:{hasher:e,section:a==="distinct"?"pairs":"distinct"},evidence:i}}}var ei=60;function Hs(e,{status:t,hashers:r},s){let o=_t(e,s).map(i=>i.at(-1)).map(({hashers:i,date:a,status:c})=>({...i[s],date:a.slice(0,10),status:c}));if(o.length===0)return[];let n={...Ve(r[s]),date:"\
this run",status:t};return[...o,n].slice(-ei).map(i=>({...i,label:i.version??i.fingerprint.slice(0,8)}))}function Fs(e,t=[]){let{fixtures:r,baseline:s}=e,o=Object.values(e.hashers),i=(e.private?void 0:o.find(({samples:c})=>c.length>0)?.samples)?.map(({fixture:c})=>c)??Le([...r.keys()]),a=Object.entries(e.
hashers).map(([c,m])=>{let p=m.metric==="hamming"?m.length:void 0;return{name:c,version:m.version,description:ge(m),threshold:m.threshold,bits:p,originals:p&&!e.private?i.map(f=>m.originals[f]):[],cells:ks(
e,c,m,i),curves:m.curves.map(f=>({...f,text:Y(f)})),distinct:Ps(e,c,m),listed:Cs(m),trend:Hs(t,e,c)}});return{verdict:he(e),failures:Is(e,a),notices:e.notices,differences:s?de(s):[],comparisons:e.comparisons.
map(c=>({hasher:c.hasher,text:K(c,e),movements:le(c).map(m=>({...m,word:L[m.verdict]}))})),cases:ti(o),gridFixtures:i.map(c=>r[c].path),hashers:a}}function ti(e){let t=new Map,r=[];for(let{cases:s}of e)
for(let[o,{id:n,test:i}]of s.entries())t.has(n)||r.splice(o===0?0:r.lastIndexOf(s[o-1].id)+1,0,n),t.set(n,t.get(n)??i);return r.map(s=>({id:s,test:t.get(s)}))}import{createHash as ri}from"node:crypto";var si=14e6,js=e=>`'sha256-${ri("sha256").update(e).digest("base64")}'`,er=e=>JSON.stringify(e).replaceAll("<","\\u003c");function As(e,t,r){let[s,o]=[r.script,r.style].map(a=>a.replaceAll("\r","")),n=er(
e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; img-src data:; script-src ${js(s)}; style-src ${js(o)}; base-uri 'none'; form-action 'none'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${e.verdict.headline}</title>
<link rel="icon" href="data:,">
<style>${o}</style>
</head>
<body>
<noscript><h1>hashproof: ${e.verdict.headline}</h1><p>The rest needs JavaScript. summary.md has the figures.</p></noscript>
<div id="page"></div>
<script type="application/json" id="view">${n}</script>
<script type="application/json" id="pictures">${er(oi(t,si-Buffer.byteLength(n+s+o)))}</script>
<script>${s}</script>
</body>
</html>
`}function oi({byShot:e,notes:t},r){let s=Object.entries(e),o=0,n=s.filter(([a,c])=>(o+=Buffer.byteLength(er([a,{...c,data:""}]))+c.data.length,o<=r)),i=n.length<s.length?[`Left out ${$(s.length-n.length,
"picture")} to keep this file small.`]:[];return{byShot:Object.fromEntries(n),notes:[...t,...i]}}function ci(e,t={}){return Ds(e,t,async r=>{let s=await _s(r,e,{...t,unhurried:!0});for(let o of s.notes)t.log?.(o);return s})}function Ns(e,t,r){return Ds(e,{...t,history:mi(t)},s=>(r?Lt(s,e,r):_s(s,
e,t)).catch(o=>xe(P(o))))}function mi({baseline:e}){return e!==void 0&&ii(e,{throwIfNoEntry:!1})?.isDirectory()?e:void 0}async function Ds(e,{history:t,pictures:r=!0},s){let o=Fs(e,t===void 0?[]:await ce(
t)),n=e.private?"the run is private.":r?void 0:"they were switched off.",i=n?xe(n):await s(o),a=c=>ai(new URL(c,import.meta.url),"utf8");return As(o,i,{script:await a("./page.js"),style:await a("./pag\
e.css")})}async function _s(e,t,r){if(r.spec===void 0&&!ni(j))return xe(`there is no ${y(j)} here to find the fixtures by. Name the spec with \`--spec\`.`);let{findFixtures:s,...o}=await G(r.spec??j);
if(o.private)return xe("the spec is private.");let n=await s().catch(p=>p instanceof w?p:Promise.reject(p));if(n instanceof Error)return xe(`the fixtures are not at hand. ${P(n)}`);let{decode:i,maxSize:a,
seed:c}=t.pixels??o,m=tt({...o,decode:i,maxSize:a,seed:c},n.images,r);return Lt(e,t,{...m,unhurried:r.unhurried}).finally(m.studio.close)}import{join as pi}from"node:path";function Bs(e,t,r){let s={"results.json":`${JSON.stringify(e)}
`,"summary.md":Nt(e),"junit.xml":Ht(e),"report.html":t};W(Object.entries(s).map(([o,n])=>[pi(r,o),n]))}var Ls=()=>import("./chunk-HM5IIDOV.js");async function dt(e,t){let{trial:r,images:s}=await lt(e,t).catch(async o=>{let n=await Mr(e.spec??j).catch(()=>"");throw e.private??Tr(n)?Jt(o,[],n):o});
return e.out!==void 0&&await fi(e.out,{recursive:!0}),Ls(),r.spec.private=e.private??r.spec.private??!1,r.spec.private?{trial:ct(r),images:zt(s),measure:o=>Et(r,o,e).catch(n=>Promise.reject(Jt(n,s)))}:
{trial:r,images:s,measure:(o,n)=>Et(r,o,{...e,studio:n})}}async function ht(e,t,r,s,o){let{conclude:n}=await Ls(),{decode:i,maxSize:a,seed:c}=e.spec,m={...await n(e,t,s),pixels:{decode:i,...a&&{maxSize:a},
seed:c}},p=e.spec.private?fs(m,r[0]):m;return s.out!==void 0&&Bs(p,await Ns(p,s,o),s.out),p}async function tr(e={}){let t=et(e.accept??[]);return se(async r=>{let{trial:s,images:o,measure:n}=await dt(e,r),i=s.spec.private||Ce(s)?re(e):void 0,a=Ce(s)?nt(s,Z(i,await $e(o)),t):s,m=e.out!==void 0&&
e.pictures!==!1&&!s.spec.private?tt(s.spec,o,e):void 0;try{let p=await n(o,m?.studio),f=new Map(p.rows.map(({path:h,sha256:l})=>[h,l])),u=s.spec.private?Z(i,[...f.values()]):[];return await ht(a,p,u,{
...e,accept:t},m&&{...m,digests:f})}finally{await m?.studio.close()}})}var ui=["node_modules","site-packages","venv","vendor","dist","build","target","coverage",ie],Us="*.{jpg,jpeg,png,webp,avif,heic,tif,tiff,bmp}";async function rr(e,t){let r=ui.map(s=>`**/${s}/**`);return(await ee(
`**/${t}`,{cwd:e,ignore:r,caseSensitiveMatch:!1})).sort()}async function Vs(e){let t=new Map;for(let i of await rr(e,Us)){let a=i.split("/").slice(0,-1),c=a[0]??"";t.has(c)||t.set(c,[]),t.get(c).push(
a)}let[r]=[...t.values()].sort((i,a)=>a.length-i.length);if(!r)throw new w("Found no images here. Add a folder of them, or name one with --fixtures.");let s=r[0],o=s.findIndex((i,a)=>r.some(c=>c[a]!==
i)),n=s.slice(0,o<0?void 0:o).join("/");return n===""?Us:n.startsWith("!")?`./${n}`:n}import{existsSync as li,statSync as di}from"node:fs";import{join as gt,posix as Ws}from"node:path";var hi={mean:[.485,.456,.406],std:[.229,.224,.225]},Gs=224;async function qs(e,t){if(!di(gt(e,t),{throwIfNoEntry:!1})?.isFile())throw new w(`there is no such file in ${y(e)}`);await wr(gt(e,t),t);let r=await yr().
InferenceSession.create(gt(e,t),{graphOptimizationLevel:"disabled",intraOpNumThreads:1,logSeverityLevel:4}),{inputMetadata:s,outputMetadata:o,outputNames:n}=r;await r.release();let[i]=s;if(!i?.isTensor)
throw new w("its input is not an image");let a={type:"onnx",model:t},c={},m=`The model takes ${i.type} [${i.shape.join(", ")}].`,p=[".",".."].map(u=>Ws.join(Ws.dirname(t),u,"preprocessor_config.json")).
find(u=>!u.startsWith("../")&&li(gt(e,u)));if(p)a.preprocessor=p,c.preprocessor=m;else{let{options:u,guessed:h}=gi(i.type,i.shape);a.input=u,c.input=h.length>0?`${m} CHECK: it does not state its ${h.join(
", ")}; these are the usual ones.`:m}n.length>1&&(a.output=n.find(u=>/embed|pool|feature/i.test(u))??n[0],c.output=`CHECK: the embedding is one of ${n.join(", ")}.`);let f=o.find(({name:u})=>u===(a.output??
u));return f?.isTensor&&f.shape.slice(1).filter(u=>u!==1).length>1&&(a.pooling=f.shape.length===3?"cls":"mean",c.pooling=`The model gives [${f.shape.join(", ")}]. CHECK: it does not state how to make \
one vector of that.`),{entry:a,comments:c}}function gi(e,t){let r=t.map(p=>typeof p=="number"&&p>0?p:void 0),[s,o]=[r[1],r[3]].map(p=>p===1||p===3),[n,i,a]=(o&&!s?[3,1,2]:[1,2,3]).map(p=>r[p]),c=[a??i??
Gs,i??a??Gs],m=e!=="uint8";return{options:{size:c[0]===c[1]?c[0]:c,...s===o&&{layout:"nchw"},...m&&(n===1?{mean:.5,std:.5}:hi)},guessed:[...a&&i?[]:["size"],...s===o?["layout"]:[],...m?["mean and std"]:
[]]}}import{lstatSync as yi}from"node:fs";import{appendFile as wi,readFile as bi}from"node:fs/promises";import{join as xi,resolve as $i}from"node:path";var Ie=`${ie}/`;async function Ks(e,t){let r=await te(e),s=(...n)=>Promise.all(t.map(i=>r.ask([...n,"--",i]))),o=await s("check-ignore");return{root:$i(e,await r.ask(["rev-parse","--show-cdup"])??""),
prefix:(await r.ask(["rev-parse","--show-prefix"])??"").replace(/\/$/,""),lfs:(await s("check-attr","filter")).some(n=>n?.endsWith(": filter: lfs")),ignored:t.filter((n,i)=>o[i])}}async function Ys(e){
let t=xi(e,".gitignore"),r=yi(t,{throwIfNoEntry:!1});if(r&&!r.isFile())return;let s=r?await bi(t,"utf8"):"",o=await te(e);if(s.split(/\r?\n/).includes(Ie)||await o.ask(["check-ignore",`${Ie}any`]))return;
let n=s.includes(`\r
`)?`\r
`:`
`;return await wi(t,`${s===""||s.endsWith(`
`)?"":n}${Ie}${n}`),t}var zs=xt(Er(),1);var Si={Recompression:{jpeg:{quality:60}},Thumbnail:{resize:{scale:.5}},Exposure:{brightness:{factor:1.2}},Softening:{blur:{sigma:1}},Reframing:{crop:{amount:.05}},Tilt:{rotate:{degrees:2}}},yt={mean:.02,
matchRate:.05,separation:.05},vi=.5,Oi=1.25,Ri=.01,oe=e=>(0,zs.stringify)([e],{collectionStyle:"flow",lineWidth:0,blockQuote:!1}).trim().slice(2,-2),sr=(e,t)=>Math.max(0,Math.floor((e-t)*100+1e-9)/100);
function or({fixtures:e,hashers:t,schema:r},s){let o=Object.entries(s?.hashers??{});return`${[`# yaml-language-server: $schema=${r}`,"","# A folder, a glob or a list of them. Each sub-folder is a cate\
gory of look-alikes.",`fixtures: ${oe(e)}`,"","hashers:",...t.flatMap(({name:i,entry:a,comments:c})=>[`  ${oe(i)}:`,...Object.entries(a).flatMap(([m,p])=>[...c[m]?[`    # ${R(c[m])}`]:[],`    ${m}: ${oe(
p)}`])]),"",`# Edited copies must still match. Each limit is a little below what ${$(s?.fixtures.length??0,"image")} gave when this was written.`,"# `hashproof preset` lists ready-made tests.","tests:",
...Object.entries(Si).flatMap(([i,a],c)=>{let m=[`  - name: ${i}`,`    transform: ${oe(a)}`];return s?o.flatMap(([p,{cases:f}])=>[...m,...Ei(p,f[c])]):m}),"",...s?Mi(o):["distinct: false"]].join(`
`)}
`}function Ei(e,{mean:t,matchRate:r}){let s=sr(r,yt.matchRate),o={"mean-similarity":sr(t,yt.mean),...r>=vi&&{"match-rate":s}};return[`    hashers: ${oe([e])}`,`    expect: ${oe(o)} # measured ${k(t,1)}\
 and ${k(r,1)}`]}function Mi(e){let t=e.flatMap(([i,{distinct:a}])=>a?[{name:i,...a}]:[]),[r]=t.toSorted((i,a)=>a.falseMatches-i.falseMatches);if(!r)return["# False matches were not measured: that tak\
es at least two different images."];let{falseMatches:s,pairs:o}=r,n=s>0?Oi*s/o:Math.min(Ri,1/o);return["# Different images must stay apart.","distinct:",`  max-false-match-rate: ${Math.min(1,Number(n.
toPrecision(2)))} # measured at most ${s} of ${$(o,"pair")}`,"  # Separation is the mean similarity of edited copies, less that of different images. A collapsed model has none.","  expect:",...t.map(({
name:i,separation:a=0})=>{let c=Math.max(sr(a,yt.separation),Number((a*.75).toPrecision(2)));return`    - ${oe({hashers:[i],"min-separation":Math.min(1,c)})} # measured ${k(a,1)}`})]}function Js({cases:e,
distinct:t}){let r=e.flatMap(({similarities:n})=>n).sort((n,i)=>n-i),s=r[Math.floor(r.length*yt.matchRate)],o=t&&t.max<s?(t.max+s)/2:Math.max(s,t?.advice.threshold??0);return Math.max(0,Number(o.toFixed(
5)))}var Xs=xt(Er(),1);import{join as Ti,posix as ki}from"node:path";var Pi=/^(\S+\/\S+@\S+|\.\/.*)$/,wt=e=>(0,Xs.stringify)(e,{lineWidth:0,blockQuote:!1}).trim();function Qs(e){if(!Pi.test(e))throw new w(`A workflow cannot use ${y(e)}. Write it as your-org/hashproof@v\
1, or as ./folder.`)}function Zs({root:e,prefix:t}){let r=t?`hashproof-${t.replace(/[^\w.-]+/g,"-")}`:"hashproof";return Ti(e,".github/workflows",`${r}.yml`)}function eo(e,{prefix:t,lfs:r}){return`${[
`name: ${wt(`hashproof ${t}`.trim())}`,"","on: pull_request","","permissions:","  contents: read","","jobs:","  hashproof:","    runs-on: ubuntu-latest","    permissions:","      contents: read","    \
  pull-requests: write # for the comment","    steps:","      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1","        with:","          persist-credentials: false",...r?["\
          lfs: true"]:[],`      - uses: ${wt(e)}`,...t?["        with:",`          working-directory: ${wt(t)}`]:[],"      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7\
.0.1","        if: ${{ !cancelled() }}","        with:","          name: hashproof-report",`          path: ${wt(ki.join(t,ie,"report.html"))}`,"          overwrite: true"].join(`
`)}
`}var to="OWNER/hashproof@v1",ro=3,so="hashproof.schema.json",oo=e=>Ii(e,{throwIfNoEntry:!1})!==void 0,ne=(e,t)=>Li(e,t).replaceAll(Vi,"/"),ir=e=>e instanceof Me?e.problems.map(({message:t})=>R(t)).join(
`
`):P(e);async function Gi(e={}){let t=Ui(e.folder??".");if(!Fi(t,{throwIfNoEntry:!1})?.isDirectory())throw new w(`There is no folder ${y(t)}.`);let r=nr(t,j);if(oo(r))throw new w(`${y(r)} is already t\
here. Move it away to start again.`);let s=e.action??to;Qs(s);let o=[],n=Wi(new URL("../schemas/spec.schema.json",import.meta.url)),i=!ne(t,n).startsWith("../")&&!Bi(ne(t,n)),a=e.fixtures??[await Vs(t)],
c={fixtures:a.length===1?a[0]:a,hashers:[],schema:`./${i?ne(t,n):so}`},m=await qi(t,c,e,o),p=new Map([[r,m.text]]);i||p.set(nr(t,so),await Ai(n,"utf8"));let f=await Ks(t,m.files);p.set(Zs(f),eo(s,f)),
f.ignored.length>0&&o.push(`git ignores ${C(f.ignored)}: commit what the spec names, or fetch it in the workflow.`);let u=[];for(let[l,d]of p){if(oo(l)){o.push(`Left ${y(ne(".",l))} as it is.`);continue}
await ji(Di(l),{recursive:!0}),await no(l,d,{flag:"wx"}),u.push(ne(".",l)),d.includes(to)&&o.push("In the workflow, replace OWNER by the account that hosts hashproof."),d.includes(" CHECK: ")&&o.push(
"See the spec's lines marked CHECK: a model does not state all that it needs.")}let h=await Ys(t);return h&&o.push(`Added ${Ie} to ${y(ne(".",h))}.`),{written:u,notes:o}}async function qi(e,t,r,s){let o=nr(
e,`.hashproof-${Ci()}.yml`),n=()=>Hi(o,{force:!0}),i=Be(n),a=m=>no(o,or({...t,hashers:m})),c=m=>({name:m,entry:{type:m},comments:{}});try{await a([c("pdq")]);let{fixtures:m}=await(await G(o)).findFixtures(),
p=await Ki(e,r,s,async g=>{await a([g]),await Rt([m[0].file],{spec:o,log:r.log})}),f=[...p,c("pdq"),...p.length===0?[c("phash")]:[]],u=()=>a(f).then(()=>tr({...r,spec:o})),h=await u();for(let{name:g,entry:x}of p)
x.threshold=Js(h.hashers[g]);let l=C(Object.keys(h.hashers),f.length),d=C([t.fixtures].flat());s.unshift(`Measured ${l} on ${$(m.length,"image")} from ${d}.`);let b=new Map(m.map(({path:g})=>[_i(g),g])).
values();return{text:or({...t,hashers:f},p.length>0?await u():h),files:[...b,...p.map(({entry:g})=>String(g.model))]}}catch(m){throw m instanceof w?new w(ir(m)):m}finally{i(),n()}}async function Ki(e,{
model:t,log:r},s,o){let n=t?.map(a=>ne(e,ae(e,a)))??await rr(e,"*.onnx"),i=[];for(let a of n){if(!t&&i.length===ro){s.push(`Took the first ${ro} models. Choose others with --model.`);break}await $r("o\
nnxruntime-node",r);let c=Ni(a).replace(/\.onnx$/i,"");for(;c==="pdq"||i.some(m=>m.name===c);)c+="-2";try{let{entry:m,comments:p}=await qs(e,a),f={name:c,entry:{...m,threshold:1},comments:{...p,threshold:"\
The cosine from which two images match, measured on the fixtures."}};await o(f),i.push(f)}catch(m){if(t)throw new w(`Cannot use ${y(a)}: ${ir(m)}`);s.push(R(`Left out ${y(a)}: ${ir(m)}`))}}return i}import{mkdir as Xi}from"node:fs/promises";import{join as Qi}from"node:path";import{readFile as Yi}from"node:fs/promises";import{join as zi}from"node:path";import{deserialize as Ji,serialize as io}from"node:v8";var ao="**/shard-*-of-*.hashproof",He=`hashproof shard ${$t.version}
`;async function co(e,t,r){let s=r===void 0?io(t):st(r,io(t)),o=`${He}${r===void 0?"plain":"sealed"} ${I(s)}
`,n=zi(e,`shard-${t.index}-of-${t.total}.hashproof`);return W([[n,Buffer.concat([Buffer.from(o),s])]]),n}async function mo(e,t){let r=await Yi(e);if(r.toString("utf8",0,He.length)!==He)throw new w(`${y(
e)} is not a shard of hashproof ${$t.version}. Use one version for all.`);let s=r.indexOf(`
`,He.length),o=r.subarray(s+1),[n,i]=r.toString("utf8",He.length,s).split(" ");if(i!==I(o))throw new w(`${y(e)} is damaged. Run that shard again.`);let a=n==="sealed"?ot(await t(),o):o;return a&&Ji(a)}async function Zi(e,t={}){let r=et(t.accept??[]),s=await ta(await ea(e),t),o=t.baseline??(s.some(({pinned:u})=>u)?void 0:t.history);ra(s,o!==void 0);let{trial:n,digests:i,measured:a,total:c}=s[0];if(t.
private&&!n.spec.private)throw new w("The shards are not private, so their merge cannot be. Make the shards private too.");let m=o===void 0?n:await sa(n,o,t.out),p=m.spec.private||Ce(m)?Z(re(t),i):[],
f=i.map((u,h)=>s[h%c].measured.rows[Math.floor(h/c)]);return t.out!==void 0&&await Xi(t.out,{recursive:!0}),ht(nt(m,p,r),{...a,rows:f},p,{...t,baseline:o,accept:r})}async function ea(e){if(e.length===
0)throw new w("Name the folders that hold the shards.");let t=[];for(let r of e){let s=A(r)?await ee(ao,{cwd:r}):[];if(s.length===0)throw new w(`There is no shard in ${y(r)}. Name the output folders o\
f \`run --shard\`.`);t.push(...s.sort().map(o=>Qi(r,o)))}return t}async function ta(e,t){let r=async()=>{let n=re(t);if(n)return[n];let i=await se(a=>lt({spec:t.spec},a)).catch(()=>{});return i?Z(void 0,
await $e(i.images)):[]},s,o=[];for(let n of e){let i=await mo(n,()=>s??=r());if(!i)throw new w(`${y(n)} is private, and cannot be opened here. Give the shards and the merge the same ${rt}, or give the\
 merge the same spec and fixtures.`);o.push({...i,file:n})}return o.sort((n,i)=>n.index-i.index)}function ra(e,t){let r=e[0];for(let[n,i]of e.entries()){let a=Object.keys(r.identity).filter(m=>i.identity[m]!==
r.identity[m]&&!(m==="baseline"&&t));if(i.total!==r.total&&a.unshift("number of shards"),a.length>0)throw new w(`${y(r.file)} and ${y(i.file)} are not shards of one run: they differ in their ${a.join(
", ")}. Run every shard on the same commit, with the same options.`);let c=e[n-1];if(c?.index===i.index)throw new w(`Shard ${i.index}/${i.total} is there twice: ${y(c.file)} and ${y(i.file)}. Give eac\
h once.`)}let s=new Set(e.map(({index:n})=>n)),o=Array.from({length:r.total},(n,i)=>i+1).filter(n=>!s.has(n));if(o.length>0)throw new w(`Missing ${o.length===1?"shard":"shards"} ${o.map(n=>`${n}/${r.total}`).
join(", ")}. See whether every shard ran to its end, and that its folder is among those given.`)}async function sa({base:e,...t},r,s){if(e&&"live"in e)throw new w(`The shards were run against ${e.live.
source}, so the merge takes no other baseline.`);let o=await se(a=>ut(t.spec,{baseline:r,out:s},a)),n=[...o.notices,...t.notices.filter(a=>!a.startsWith(ft))],i={...t,...o,notices:n};return t.spec.private?
ct(i):i}var po=1e4;function oa(e){let[t=0,r=0]=/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(e)?.slice(1).map(Number)??[];if(t<1||t>r||r>po)throw new w(`${y(e)} is not a shard. Write I/N, such as 2/3, with I from 1 to N \
and N up to ${po}.`);return{index:t,total:r}}async function na(e){let{index:t,total:r}=oa(e.shard);return se(async s=>{let{trial:o,images:n,measure:i}=await dt(e,s),a=await $e(n),c=o.spec.private?Z(re(
e),a)[0]:void 0,m=await i(n.filter((x,v)=>v%r===t-1)),{rows:p,...f}=m,{base:u,notices:h,...l}=o,d={fixtures:bt([n,a]),spec:bt(l),baseline:bt(u??null),"hashers or transforms":bt(f)},b=e.against!==void 0||
e.baseline!==void 0&&!A(e.baseline),g=await co(e.out,{index:t,total:r,identity:d,trial:o,pinned:b,digests:a,measured:m},c);return{index:t,total:r,file:g,measured:p.length,images:n.length}})}var ia=new Set(
["file","folder","source","options"]);function bt(e){let t=JSON.stringify(e,(r,s)=>ia.has(r)?void 0:s instanceof Map||s instanceof Set?[...s]:s);return I(t)}function aa({index:e,total:t,measured:r,images:s,
file:o}){return`Shard ${e}/${t} measured ${r} of ${$(s,"image")} into ${y(o)}. Nothing is judged until the merge.`}async function ca(e,t,r,{seed:s=0,decode:o="viewer",...n}={}){let i=kr(typeof e=="string"?e:JSON.stringify(e)),a=Pr(t),c=await vr([],n,m=>m.run("transform",{input:t,name:a,decode:o,seed:s,folder:process.
cwd(),steps:i,output:r}));if("unreadable"in c)throw Or([{name:a,reason:c.unreadable}]);W([[r,c.encoded]])}export{ce as a,go as b,yo as c,he as d,Ht as e,Ft as f,T as g,X as h,Nt as i,_c as j,Bo as k,Lo as l,et as m,se as n,ci as o,tr as p,Gi as q,Zi as r,oa as s,na as t,aa as u,ca as v};
