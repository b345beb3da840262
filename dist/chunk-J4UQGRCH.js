import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as D,b as fe}from"./chunk-OLQXE7IW.js";import{a as Ve}from"./chunk-YRSGTKHT.js";import{a as te}from"./chunk-QBJAJYHT.js";import{a as H}from"./chunk-IXRFAG7M.js";import{
a as re,b as oe,d as x,e as V,i as se,k,l as w,o as j,p as ae,r as z,s as ie,u as B,v as ue,w as F}from"./chunk-HPF4OA7Z.js";import{c as ce,d as pe}from"./chunk-N3NJNTOW.js";import{b as ne}from"./chunk-GJ4EZRKU.js";
import{k as l}from"./chunk-IRU67M2C.js";import{a as h,c as E,g as $,h as ee}from"./chunk-TVE5SGZT.js";import{d as He}from"./chunk-EOWDN356.js";import{existsSync as Ie}from"node:fs";import{readFile as Re,stat as ht}from"node:fs/promises";import{dirname as dt,join as O}from"node:path";var je=/^(type|name|top|bottom|debug_info|attributes|hint_.*)$/,ze=["0","false","{}","[]",'""'],N=class{#e;#r;#n=new Set;constructor(e,t){this.#e=e,this.#r=t}refuse(e){let{name:t,type:r}=this.#e;return new l(
`cannot be converted: layer ${h(t)} (${h(r)}) ${e}.`)}has(e){return e in this.#e}number(e,t){this.#n.add(e);let r=this.has(e)?this.#e[e]:t;if(r===void 0)throw this.refuse(`lacks ${h(e)}`);if(typeof r==
"boolean")return Number(r);if(typeof r!="number"||!Number.isFinite(Math.fround(r)))throw this.#t(e);return r}whole(e,t,r){let o=this.number(e,r);if(!Number.isInteger(o)||o<t||o>1<<24)throw this.#t(e);
return o}oneOf(e,t,r){let o=this.number(e,r);if(!t.includes(o))throw this.#t(e);return o}flag(e){return this.oneOf(e,[0,1],0)===1}ignore(...e){for(let t of e)this.#n.add(t)}blob(e,t){let r=this.whole(
e,0),o=this.#r.get(r);if(o?.length===t)return o;let s=o?`has ${E(o.length,"byte")}`:"is missing";throw this.refuse(`needs ${E(t,"byte")} for ${h(e)}, but blob ${r} of the weights ${s}`)}assertAllKeysRead(){
for(let[e,t]of Object.entries(this.#e))if(!this.#n.has(e)&&!je.test(e)&&!ze.includes(me(t)))throw this.#t(e)}#t(e){return this.refuse(`has ${h(e)}: ${me(this.#e[e])}, which is not supported`)}};function me(n){
if(typeof n!="object"||n===null)return JSON.stringify(n).slice(0,40);let e=Object.keys(n).length>0?"\u2026":"";return Array.isArray(n)?`[${e}]`:`{${e}}`}var A={explicit:0,same:1,valid:2};function q(n){return["t","l","b","r"].map(e=>n.whole(`pad_${e}`,0,0))}function U(n,[,,...e],t){let r=[n.whole("stride_y",1,1),n.whole("stride_x",1,1)],o=n.oneOf("pad_\
mode",Object.values(A),A.explicit),s=o===A.explicit?q(n):[0,0,0,0],i=e.map((a,u)=>{let[c,m]=[t[u],r[u]];if(o===A.same){let p=Math.max(0,(Math.ceil(a/m)-1)*m+c-a);s[u]=Math.floor(p/2),s[u+2]=Math.ceil(
p/2)}return Math.floor((s[u]+a+s[u+2]-c)/m)+1});if(i.some(a=>a<1))throw n.refuse("has a window that is larger than its input");return{attributes:{kernel_shape:t,strides:r,pads:s},size:i}}var S=n=>n.reduce((e,t)=>e*t,1);function Fe(n){let{graph:e,layer:t,x:r}=n,[o,s]=[t.whole("C",1),t.whole("n_groups",1,1)],i=t.oneOf("K",[r.shape[1]]);if(i%s||o%s)throw t.refuse(`cannot split its channe\
ls into ${s} groups`);for(let d of["n_parallel","dilation_x","dilation_y"])t.oneOf(d,[1],1);let a=[t.whole("Ny",1),t.whole("Nx",1)],{attributes:u,size:c}=U(t,r.shape,a),m=he(n,[o,i/s,...a]),p=e.node("\
Conv",[r.name,...m],{...u,group:s});return{name:G(n,"fused_relu",p),shape:[1,o,...c]}}function De(n){let{graph:e,layer:t,x:r,stated:o}=n,[s,i]=[t.whole("nC",1),t.oneOf("nB",[S(r.shape)])];t.ignore("nd\
_mode");let a=o?.includes(s)&&S(o)===s?o:[1,s,1,1],u=he(n,[s,i]),c=e.node("Gemm",[e.node("Flatten",[r.name]),...u],{transB:1});return{name:e.node("Reshape",[G(n,"has_relu",c),e.integers(a)]),shape:a}}
function he({graph:n,layer:e},t){let r=e.has("blob_weights_f16")?n.constant("float16",t,e.blob("blob_weights_f16",2*S(t))):n.constant("float32",t,e.blob("blob_weights",4*S(t)));if(e.oneOf("has_biases",
[0,1],e.has("blob_biases")?1:0)===0)return[r];let o=t[0];return[r,n.constant("float32",[o],e.blob("blob_biases",4*o))]}function G({graph:n,layer:e},t,r){return e.flag(t)?n.node("Relu",[r]):r}function qe({
graph:n,layer:e,x:t}){e.oneOf("training_instancenorm",[1]),e.ignore("training","training_momentum");let r=e.oneOf("C",[t.shape[1]]),o=e.blob("blob_batchnorm_params",16*r),s=[0,4].map(a=>{let u=new Float32Array(
r).map((c,m)=>o.readFloatLE(16*m+a));return n.constant("float32",[r],u)}),i={float:e.number("training_eps")};return{...t,name:n.node("InstanceNormalization",[t.name,...s],{epsilon:i})}}var _={add:0,multiply:1,
addAlpha:2,multiplyAlpha:3,atLeastAlpha:25,clamp:119};function Ue(n){let{graph:e,layer:t,x:r}=n,o=t.oneOf("operation",Object.values(_));t.ignore("nd_mode");let s=(c,m,p=r.shape)=>({name:G(n,"fused_rel\
u",e.node(c,[r.name,...m])),shape:p}),i=c=>e.scalar(t.number(c));if(o===_.addAlpha)return s("Add",[i("alpha")]);if(o===_.multiplyAlpha)return s("Mul",[i("alpha")]);if(o===_.atLeastAlpha)return s("Max",
[i("alpha")]);if(o===_.clamp)return s("Clip",[i("alpha"),i("beta")]);t.oneOf("alpha",[1],1);let a=n.second(),u=r.shape.map((c,m)=>{let p=a.shape[m];if(c===p||c===1||p===1)return Math.max(c,p);throw t.
refuse(`cannot combine [${r.shape.join(", ")}] with [${a.shape.join(", ")}]`)});return s(o===_.add?"Add":"Mul",[a.name],u)}function Ge({graph:n,layer:e,x:t}){let r=e.flag("avg_or_max")?"MaxPool":"Aver\
agePool",o=!e.flag("average_count_exclude_padding");if(e.ignore("top_shape_style"),e.flag("is_global"))return e.ignore("size_x","size_y","stride_x","stride_y","pad_mode"),{name:n.node(`Global${r}`,[t.
name]),shape:[1,t.shape[1],1,1]};let{attributes:s,size:i}=U(e,t.shape,[e.whole("size_y",1),e.whole("size_x",1)]),a=r==="AveragePool"&&{count_include_pad:Number(o)};return{name:n.node(r,[t.name],{...s,
...a}),shape:[1,t.shape[1],...i]}}var le={relu:0,linear:6};function We({graph:n,layer:e,x:t}){if(e.oneOf("mode",Object.values(le))===le.relu)return{...t,name:n.node("Relu",[t.name])};let o=n.node("Mul",
[t.name,n.scalar(e.number("alpha"))]);return{...t,name:n.node("Add",[o,n.scalar(e.number("beta",0))])}}function Ke({graph:n,layer:e,x:t}){let[r,o,s,i]=q(e),[,a,u,c]=t.shape;return{name:n.node("Pad",[t.
name,n.integers([0,0,r,o,0,0,s,i])]),shape:[1,a,r+u+s,o+c+i]}}function Je({graph:n,layer:e,x:t}){return e.oneOf("C",[2]),{...t,name:n.node("Softmax",[t.name],{axis:1})}}function Ye({layer:n,x:e}){for(let[
t,r]of["k","h","w"].entries())n.oneOf(`dst_${r}`,[e.shape[t+1]]);for(let t of["mode","dst_n","dst_seq"])n.flag(t);return e}var W=new Map(Object.entries({activation:We,batchnorm:qe,convolution:Fe,elementwise:Ue,
general_padding:Ke,inner_product:De,pool:Ge,reshape:Ye,softmax:Je}));function de({net:n,shapes:e,blobs:t}){let r=n.layers[0].bottom.split(",")[0],o=e.get(r);if(o?.[0]!==1)throw new l(`cannot be converted: the shape file does not give its input ${h(r)} as one image.`);let s=new fe,
i={name:"image",shape:o},a=new Map([[r,i]]),u=new Set;for(let p of n.layers){let d=new N(p,t),g=W.get(p.type);if(!g)throw d.refuse(`is of none of the known types: ${[...W.keys()].join(", ")}`);let X=p.
bottom.split(","),Z=()=>{let y=X.shift();if(y===void 0)throw d.refuse("has too few inputs");let Q=a.get(y);if(!Q)throw d.refuse(`reads ${h(y)}, which no earlier layer makes`);return u.delete(y),Q},T=e.
get(p.top),P=g({graph:s,layer:d,x:Z(),second:Z,stated:T});if(X.length>0)throw d.refuse("has too many inputs");if(d.assertAllKeysRead(),String(T)!==String(P.shape)){let y=T?`[${T.join(", ")}]`:"no shap\
e for it";throw d.refuse(`makes [${P.shape.join(", ")}], but the shape file has ${y}`)}a.set(p.top,P),u.add(p.top)}if(u.size>1)throw new l(`cannot be converted: it has several outputs, ${$([...u])}.`);
let c=a.get(n.layers.at(-1).top),m={...c,name:s.node("Identity",[c.name],{},"embedding")};return{onnx:s.encode("espresso",[i],[m]),input:o,output:c.shape,pixels:n.transform_params?.[r]}}var Le=He(Ve(),1);function f(n){return new l(`is damaged: ${n}. Copy it again.`)}var b=class{#e;constructor(e){this.#e=e}get left(){return this.#e.length}take(e){if(!(e>=0&&e<=this.left))throw f("it is cut short");let t=this.#e.
subarray(0,e);return this.#e=this.#e.subarray(e),t}uint(e){return e===8?Number(this.take(8).readBigUInt64LE()):this.take(e).readUIntLE(0,e)}finish(){if(this.left>0)throw f("it goes on past its end")}};var C=n=>new Array(n).fill(0),Xe={states:64,extraBits:[...C(16),2,3,5,8]},Ze={states:64,extraBits:[...C(16),3,5,8,11]},Qe={states:256,extraBits:C(64).map((n,e)=>e>>2)},et={states:1024,extraBits:C(256)};
function K(n,e,t,r){if(e.literals.count>t+3||e.matches.count>t)throw f("a block's counts are too high");let o=[...e.frequencies],s=[Xe,Ze,Qe,et].map(p=>tt(p,o.splice(0,p.extraBits.length))),i=be(n,e.literals,
new Array(4).fill(s[3])),a=new Uint8Array(e.literals.count).map((p,d)=>i(d%4)),u=be(n,e.matches,s),c=0,m=0;for(let p=0;p<e.matches.count;p++){let[d,g]=[u(0),u(1)];if(m=u(2)||m,c+d>a.length)throw f("a \
block runs out of literals");r.append(a.subarray(c,c+d)),c+=d,r.repeat(m,g)}}function tt({states:n,extraBits:e},t){let r=[],o=0;for(let[s,i]of t.entries()){if(r.length+i>n)throw f("a block's frequenci\
es do not add up");for(let a=i;a<2*i;a++){let u=Math.clz32(a)-Math.clz32(n);r.push({base:o,extraBits:e[s],next:(a<<u)-n,nextBits:u})}o+=1<<e[s]}return r}function be(n,e,t){let r=n.take(e.bytes),o=8*r.
length,s=a=>{if(a>o)throw f("a block runs out of bits");let u=0;for(let c=o-a;o>c;)o--,u=u<<1|r[o>>3]>>(o&7)&1;return u};if(e.spareBits<0||e.spareBits>7||s(e.spareBits)!==0)throw f("a block's bits do \
not end where its header says");let i=[...e.states];return a=>{let u=t[a][i[a]];if(!u)throw f("a block reaches a state that it does not define");return i[a]=u.next+s(u.nextBits),u.base+s(u.extraBits)}}var ge=360,L=(n,e)=>Array.from({length:n},e);function we(n){let[,e,t,r,o]=L(5,()=>n.uint(4)),s=(a,u,c)=>({count:a,bytes:u,spareBits:-n.take(4).readInt32LE(),states:L(c,()=>n.uint(2))}),i={literals:s(e,
r,4),matches:s(t,o,3),frequencies:L(ge,()=>n.uint(2))};return n.take(2),i}function ye(n){let e=L(3,()=>n.take(8).readBigUInt64LE()),t=(r,o,s)=>Number(BigInt.asUintN(s,e[r]>>BigInt(o)));return{literals:{
count:t(0,0,20),bytes:t(0,20,20),spareBits:7-t(0,60,3),states:[0,10,20,30].map(r=>t(1,r,10))},matches:{count:t(0,40,20),bytes:t(1,40,20),spareBits:7-t(1,60,3),states:[32,42,52].map(r=>t(2,r,10))},frequencies:rt(
new b(n.take(t(2,0,32)-32)))}}var nt=[{bits:1,base:0},{bits:1,base:2},{bits:2,base:4},{bits:4,base:8},{bits:10,base:24}];function rt(n){let e=0,t=0,r=s=>{for(;t<s;t+=8)e|=n.uint(1)<<t;let i=e&(1<<s)-1;
return e>>=s,t-=s,i},o=L(ge,()=>{let s=0;for(;s<4&&r(1);)s++;let{bits:i,base:a}=nt[s];return a+r(i)});if(n.left>0)throw f("a block's header is too long");return o}var ot=6,st=[14,22];function xe(n,e){let t=0;for(let r=n.uint(1);r!==ot;r=n.uint(1)){if(st.includes(r))continue;let o=at(r,n);t=o.distance??t,e.append(n.take(o.literals)),o.match>0&&e.repeat(t,o.match)}
n.take(7),n.finish()}function at(n,e){if(n>=224){let o=n&15||e.uint(1)+16;return n<240?{literals:o,match:0}:{literals:0,match:o}}if(n>>5===5){let o=e.uint(2);return{literals:n>>3&3,match:((n&7)<<2|o&3)+
3,distance:o>>2}}let t={literals:n>>6,match:(n>>3&7)+3},r=n&7;if(n>>4===7||n>>4===13||r===6&&t.literals===0)throw f("it holds an unknown LZVN instruction");return r===6?t:{...t,distance:r===7?e.uint(2):
r<<8|e.uint(1)}}var M=class{bytes;length=0;constructor(e){this.bytes=Buffer.alloc(e)}append(e){this.assertRoom(e.length),this.bytes.set(e,this.length),this.length+=e.length}repeat(e,t){if(e<1||e>this.length)throw f("\
a match points outside the data");this.assertRoom(t);for(let r=this.length+t;this.length<r;this.length++)this.bytes[this.length]=this.bytes[this.length-e]}assertRoom(e){if(this.length+e>this.bytes.length)
throw f("it holds more than its header says")}};function _e(n,e){let t=new b(n),r=new M(e),o=()=>t.take(4).toString("latin1");for(let s=o();s!=="bvx$";s=o()){let i=t.uint(4);r.assertRoom(i);let a=r.length+i;if(s==="bvx-")r.append(t.take(i));else if(s===
"bvxn")xe(new b(t.take(t.uint(4))),r);else if(s==="bvx1")K(t,we(t),i,r);else if(s==="bvx2")K(t,ye(t),i,r);else throw f("it holds an unknown kind of LZFSE block");if(r.length!==a)throw f("a block is no\
t as long as its header says")}if(t.finish(),r.length<e)throw f("it holds less than its header says");return r.bytes}var Se=16;function ke(n){if(Ee(n.length),n.toString("latin1",0,4)!=="pbze")return n;let e=new b(n);e.take(12);let t=()=>Number(e.take(8).readBigUInt64BE()),r=[],o=0;do{let s=t();o+=s,Ee(o),r.push(_e(e.
take(t()),s))}while(e.left>0);return Buffer.concat(r)}function Ee(n){if(n>Se<<20)throw new l(`holds over ${Se} MiB, which is the limit.`)}var it=x({type:w(),name:w(),bottom:w(),top:w()}),ut=ae(x({scale:k(),bias_r:k(),bias_g:k(),bias_b:k(),is_network_bgr:V(),center_mean:V()})),ct=x({layers:re(it,{minItems:1}),transform_params:oe(j(w(),ut))}),
I=se({minimum:1,maximum:1<<24}),pt=x({layer_shapes:j(w(),x({n:I,k:I,h:I,w:I}))}),Be=1e5,J=new Le.Ajv({strict:!1});function Oe(n){return $e(n,ct)}function ve(n){let e=Object.entries($e(n,pt).layer_shapes);
return new Map(e.map(([t,{n:r,k:o,h:s,w:i}])=>[t,[r,o,s,i]]))}function Te(n){let e=new b(n),t=new b(e.take(16*e.uint(8)));if(t.left>16*Be)throw new l(`lists over ${E(Be,"blob")}, which is the limit.`);
let r=new Map;for(;t.left>0;){let o=t.uint(8);if(r.has(o))throw f(`it lists blob ${o} twice`);r.set(o,e.take(t.uint(8)))}return e.finish(),r}function $e(n,e){let t=new TextDecoder().decode(ke(n)),r;try{
r=JSON.parse(t)}catch{throw f("it does not hold whole JSON, plain or wrapped as pbze")}if(J.validate(e,r))return r;throw new l(`is not part of an Espresso model: ${ee(J.errorsText(J.errors,{dataVar:"$"}))}\
.`)}import{readdir as ft}from"node:fs/promises";import{join as Y}from"node:path";var Ne="/System/Library/Frameworks/Vision.framework",mt=[".","Resources","Versions/A/Resources"],Ae=["NeuralHashv3b-current.espresso.net","NeuralHashv3b_fp16-current.espresso.net"];async function Ce(n){
let e=`Name a folder that holds the NeuralHash files from ${Ne}/Resources on a Mac.`;if(n===void 0&&process.platform!=="darwin")throw new l(`This is not a Mac. ${e}`);let t=n??Ne;for(let r of mt){let o=Y(
t,r),s=(await lt(o)).filter(c=>/^[^.].*\.espresso\.net$/.test(c)).sort(),i=Ae.find(c=>s.includes(c));if(i)return Y(o,i);let a=s.filter(c=>/^neuralhash/i.test(c)),u=a.length>0||n===void 0?a:s;if(u.length===
1)return Y(o,u[0]);if(u.length>1)throw new l(`${h(o)} has no ${Ae[0]}, but several other networks: ${$(u)}. Copy the one to import into a folder of its own.`)}throw new l(`Found no NeuralHash*.espress\
o.net in ${h(t)}. ${e}`)}function lt(n){return ft(n).catch(e=>{if(e.code==="ENOENT"||e.code==="ENOTDIR")return[];throw e})}var v="model.onnx",Pe=`neuralhash: { type: neuralhash, model: ${v}, seed: ${B} }`;async function En({from:n,out:e,fixtures:t=O(e,"photos")}){let r=await Ce(n),o=g=>r.replace(/net$/,g),s={net:await R(r,
Oe),shapes:await R(o("shape"),ve),blobs:await R(o("weights"),Te)},{onnx:i,input:a,output:u,pixels:c}=F(h(r),()=>de(s)),m={network:r,model:O(e,v),input:a,output:u};if(String(a)!==String([1,3,z,z])||S(u)!==
ie)return await Me(e,{[v]:i}),m;if(c&&!bt(c))throw new l(`${h(r)} does not take RGB pixels from -1 to 1, as NeuralHash does, so its hashes would be wrong.`);let p=await R(O(dt(r),B),g=>ue(g)&&g),d=await Me(
e,{[v]:i,[B]:p},{".gitignore":`# Apple's files, which may not be published.
/${v}
/${B}
`,[H]:gt(ne(e,t)||".")});return{...m,neuralhash:{spec:O(e,H),entry:Pe,fixtures:t,kept:d}}}function bt({scale:n=1,bias_r:e,bias_g:t,bias_b:r,is_network_bgr:o,center_mean:s}){let i=(a,u)=>Math.abs((a??0)-
u)<1e-4;return i(n*255,2)&&[e,t,r].every(a=>i(a,-1))&&!o&&!s}function gt(n){return`fixtures: ${h(n)}

# As the reference pipeline reads files: without their orientation or colour profile.
decode: stored

hashers:
  ${Pe}

tests:
  - preset: neuralhash-study
`}async function R(n,e){let t=o=>new l(`${h(n)} ${o}`);if(!Ie(n))throw t("is missing. Copy it from the same folder as the network.");if((await ht(n)).size>D<<20)throw t(`is over the limit of ${D} MiB.`);
let r=await Re(n);if(pe(r))throw t(`is a Git LFS pointer. ${ce}`);return F(h(n),()=>e(r))}async function Me(n,e,t={}){let r=new Map,o=[];for(let[s,i]of Object.entries({...t,...e})){let[a,u]=[O(n,s),Buffer.
from(i)];if(!Ie(a))r.set(a,u);else{if(u.equals(await Re(a)))continue;if(s in t)o.push(a);else throw new l(`${h(a)} exists, with other content. Remove it, or write to another folder.`)}}return te(r),o}export{En as importFiles};
