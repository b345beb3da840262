import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as De}from"./chunk-YRSGTKHT.js";import{a as ce}from"./chunk-B2UTKUKH.js";import{a as V}from"./chunk-IXRFAG7M.js";import{a as oe,b as ie,d as x,e as j,i as ae,k as B,l as w,o as z,
p as ue,q as U,r as fe,t as k,u as pe,v as D,x as me,y as le,z as he}from"./chunk-7BIN3YBL.js";import{b as se}from"./chunk-KNKA7U5M.js";import{j as m}from"./chunk-JQVSOES3.js";import{
a as h,c as E,g as N,h as re}from"./chunk-TVE5SGZT.js";import{d as Ue}from"./chunk-EOWDN356.js";import{existsSync as Ve}from"node:fs";import{readFile as je,stat as St}from"node:fs/promises";import{dirname as Et,join as L}from"node:path";var W={float32:1,int64:7,float16:10},q={float:1,int:2,ints:7},qe=7,We=13,A=256,M=class{#e=[];#t=[];#n=0;node(e,t,r={},s){let o=s??`${e}_${this.#e.length}`;return this.#e.push({1:t,2:o,4:e,5:Object.entries(
r).map(Ge)}),o}constant(e,t,r){if(this.#n+=r.byteLength,this.#n>A<<20)throw new m(`has over ${A} MiB of weights, which is the limit.`);let s=`constant_${this.#t.length}`,o=new Uint8Array(r.buffer,r.byteOffset,
r.byteLength);return this.#t.push({1:t,2:W[e],8:s,9:o}),e==="float16"?this.node("Cast",[s],{to:W.float32}):s}scalar(e){return this.constant("float32",[],Float32Array.of(e))}integers(e){return this.constant(
"int64",[e.length],BigInt64Array.from(e,BigInt))}encode(e,t){let r={1:this.#e,2:"espresso",5:this.#t,11:de(e),12:de(t)},s=new me;return be({1:qe,2:"hashproof",7:r,8:{2:We}},s),s.finish()}};function Ge([
n,e]){return typeof e=="number"?{1:n,3:e,20:q.int}:Array.isArray(e)?{1:n,8:e,20:q.ints}:{1:n,2:e,20:q.float}}function de({name:n,shape:e}){let t={1:W.float32,2:{1:e.map(r=>({1:r}))}};return{1:n,2:{1:t}}}
function be(n,e){for(let[t,r]of Object.entries(n)){let s=Number(t);for(let o of[r].flat())typeof o=="number"?e.writeVarintField(s,o):typeof o=="string"?e.writeStringField(s,o):o instanceof Uint8Array?
e.writeBytesField(s,o):"float"in o?e.writeFloatField(s,o.float):e.writeMessage(s,be,o)}}var Ke=/^(type|name|top|bottom|debug_info|attributes|hint_.*)$/,Je=["0","false","{}","[]",'""'],v=class{#e;#t;#n=new Set;constructor(e,t){this.#e=e,this.#t=t}refuse(e){let{name:t,type:r}=this.#e;return new m(
`cannot be converted: layer ${h(t)} (${h(r)}) ${e}.`)}has(e){return e in this.#e}number(e,t){this.#n.add(e);let r=this.has(e)?this.#e[e]:t;if(r===void 0)throw this.refuse(`lacks ${h(e)}`);if(typeof r==
"boolean")return Number(r);if(typeof r!="number"||!Number.isFinite(Math.fround(r)))throw this.#r(e);return r}whole(e,t,r){let s=this.number(e,r);if(!Number.isInteger(s)||s<t||s>1<<24)throw this.#r(e);
return s}oneOf(e,t,r){let s=this.number(e,r);if(!t.includes(s))throw this.#r(e);return s}flag(e){return this.oneOf(e,[0,1],0)===1}ignore(...e){for(let t of e)this.#n.add(t)}blob(e,t){let r=this.whole(
e,0),s=this.#t.get(r);if(s?.length===t)return s;let o=s?`has ${E(s.length,"byte")}`:"is missing";throw this.refuse(`needs ${E(t,"byte")} for ${h(e)}, but blob ${r} of the weights ${o}`)}assertAllKeysRead(){
for(let[e,t]of Object.entries(this.#e))if(!this.#n.has(e)&&!Ke.test(e)&&!Je.includes(ge(t)))throw this.#r(e)}#r(e){return this.refuse(`has ${h(e)}: ${ge(this.#e[e])}, which is not supported`)}};function ge(n){
if(typeof n!="object"||n===null)return JSON.stringify(n).slice(0,40);let e=Object.keys(n).length>0?"\u2026":"";return Array.isArray(n)?`[${e}]`:`{${e}}`}var I={explicit:0,same:1,valid:2};function G(n){return["t","l","b","r"].map(e=>n.whole(`pad_${e}`,0,0))}function K(n,[,,...e],t){let r=[n.whole("stride_y",1,1),n.whole("stride_x",1,1)],s=n.oneOf("pad_\
mode",Object.values(I),I.explicit),o=s===I.explicit?G(n):[0,0,0,0],a=e.map((i,u)=>{let[c,l]=[t[u],r[u]];if(s===I.same){let f=Math.max(0,(Math.ceil(i/l)-1)*l+c-i);o[u]=Math.floor(f/2),o[u+2]=Math.ceil(
f/2)}return Math.floor((o[u]+i+o[u+2]-c)/l)+1});if(a.some(i=>i<1))throw n.refuse("has a window that is larger than its input");return{attributes:{kernel_shape:t,strides:r,pads:o},size:a}}var S=n=>n.reduce((e,t)=>e*t,1);function Xe(n){let{graph:e,layer:t,x:r}=n,[s,o]=[t.whole("C",1),t.whole("n_groups",1,1)],a=t.oneOf("K",[r.shape[1]]);if(a%o||s%o)throw t.refuse(`cannot split its channe\
ls into ${o} groups`);for(let d of["n_parallel","dilation_x","dilation_y"])t.oneOf(d,[1],1);let i=[t.whole("Ny",1),t.whole("Nx",1)],{attributes:u,size:c}=K(t,r.shape,i),l=ye(n,[s,a/o,...i]),f=e.node("\
Conv",[r.name,...l],{...u,group:o});return{name:J(n,"fused_relu",f),shape:[1,s,...c]}}function Ye(n){let{graph:e,layer:t,x:r,stated:s}=n,[o,a]=[t.whole("nC",1),t.oneOf("nB",[S(r.shape)])];t.ignore("nd\
_mode");let i=s?.includes(o)&&S(s)===o?s:[1,o,1,1],u=ye(n,[o,a]),c=e.node("Gemm",[e.node("Flatten",[r.name]),...u],{transB:1});return{name:e.node("Reshape",[J(n,"has_relu",c),e.integers(i)]),shape:i}}
function ye({graph:n,layer:e},t){let r=e.has("blob_weights_f16")?n.constant("float16",t,e.blob("blob_weights_f16",2*S(t))):n.constant("float32",t,e.blob("blob_weights",4*S(t)));if(e.oneOf("has_biases",
[0,1],e.has("blob_biases")?1:0)===0)return[r];let s=t[0];return[r,n.constant("float32",[s],e.blob("blob_biases",4*s))]}function J({graph:n,layer:e},t,r){return e.flag(t)?n.node("Relu",[r]):r}function Ze({
graph:n,layer:e,x:t}){e.oneOf("training_instancenorm",[1]),e.ignore("training","training_momentum");let r=e.oneOf("C",[t.shape[1]]),s=e.blob("blob_batchnorm_params",16*r),o=[0,4].map(i=>{let u=new Float32Array(
r).map((c,l)=>s.readFloatLE(16*l+i));return n.constant("float32",[r],u)}),a={float:e.number("training_eps")};return{...t,name:n.node("InstanceNormalization",[t.name,...o],{epsilon:a})}}var _={add:0,multiply:1,
addAlpha:2,multiplyAlpha:3,atLeastAlpha:25,clamp:119};function Qe(n){let{graph:e,layer:t,x:r}=n,s=t.oneOf("operation",Object.values(_));t.ignore("nd_mode");let o=(c,l,f=r.shape)=>({name:J(n,"fused_rel\
u",e.node(c,[r.name,...l])),shape:f}),a=c=>e.scalar(t.number(c));if(s===_.addAlpha)return o("Add",[a("alpha")]);if(s===_.multiplyAlpha)return o("Mul",[a("alpha")]);if(s===_.atLeastAlpha)return o("Max",
[a("alpha")]);if(s===_.clamp)return o("Clip",[a("alpha"),a("beta")]);t.oneOf("alpha",[1],1);let i=n.second(),u=r.shape.map((c,l)=>{let f=i.shape[l];if(c===f||c===1||f===1)return Math.max(c,f);throw t.
refuse(`cannot combine [${r.shape.join(", ")}] with [${i.shape.join(", ")}]`)});return o(s===_.add?"Add":"Mul",[i.name],u)}function et({graph:n,layer:e,x:t}){let r=e.flag("avg_or_max")?"MaxPool":"Aver\
agePool",s=!e.flag("average_count_exclude_padding");if(e.ignore("top_shape_style"),e.flag("is_global"))return e.ignore("size_x","size_y","stride_x","stride_y","pad_mode"),{name:n.node(`Global${r}`,[t.
name]),shape:[1,t.shape[1],1,1]};let{attributes:o,size:a}=K(e,t.shape,[e.whole("size_y",1),e.whole("size_x",1)]),i=r==="AveragePool"&&{count_include_pad:Number(s)};return{name:n.node(r,[t.name],{...o,
...i}),shape:[1,t.shape[1],...a]}}var we={relu:0,linear:6};function tt({graph:n,layer:e,x:t}){if(e.oneOf("mode",Object.values(we))===we.relu)return{...t,name:n.node("Relu",[t.name])};let s=n.node("Mul",
[t.name,n.scalar(e.number("alpha"))]);return{...t,name:n.node("Add",[s,n.scalar(e.number("beta",0))])}}function nt({graph:n,layer:e,x:t}){let[r,s,o,a]=G(e),[,i,u,c]=t.shape;return{name:n.node("Pad",[t.
name,n.integers([0,0,r,s,0,0,o,a])]),shape:[1,i,r+u+o,s+c+a]}}function rt({graph:n,layer:e,x:t}){return e.oneOf("C",[2]),{...t,name:n.node("Softmax",[t.name],{axis:1})}}function st({layer:n,x:e}){for(let[
t,r]of["k","h","w"].entries())n.oneOf(`dst_${r}`,[e.shape[t+1]]);for(let t of["mode","dst_n","dst_seq"])n.flag(t);return e}var X=new Map(Object.entries({activation:tt,batchnorm:Ze,convolution:Xe,elementwise:Qe,
general_padding:nt,inner_product:Ye,pool:et,reshape:st,softmax:rt}));function xe({net:n,shapes:e,blobs:t}){let r=n.layers[0].bottom.split(",")[0],s=e.get(r);if(s?.[0]!==1)throw new m(`cannot be converted: the shape file does not give its input ${h(r)} as one image.`);let o=new M,
a={name:"image",shape:s},i=new Map([[r,a]]),u=new Set;for(let f of n.layers){let d=new v(f,t),g=X.get(f.type);if(!g)throw d.refuse(`is of none of the known types: ${[...X.keys()].join(", ")}`);let ee=f.
bottom.split(","),te=()=>{let y=ee.shift();if(y===void 0)throw d.refuse("has too few inputs");let ne=i.get(y);if(!ne)throw d.refuse(`reads ${h(y)}, which no earlier layer makes`);return u.delete(y),ne},
$=e.get(f.top),H=g({graph:o,layer:d,x:te(),second:te,stated:$});if(ee.length>0)throw d.refuse("has too many inputs");if(d.assertAllKeysRead(),String($)!==String(H.shape)){let y=$?`[${$.join(", ")}]`:"\
no shape for it";throw d.refuse(`makes [${H.shape.join(", ")}], but the shape file has ${y}`)}i.set(f.top,H),u.add(f.top)}if(u.size>1)throw new m(`cannot be converted: it has several outputs, ${N([...u])}\
.`);let c=i.get(n.layers.at(-1).top),l={...c,name:o.node("Identity",[c.name],{},"embedding")};return{onnx:o.encode(a,l),input:s,output:c.shape,pixels:n.transform_params?.[r]}}var Ne=Ue(De(),1);function p(n){return new m(`is damaged: ${n}. Copy it again.`)}var b=class{#e;constructor(e){this.#e=e}get left(){return this.#e.length}take(e){if(!(e>=0&&e<=this.left))throw p("it is cut short");let t=this.#e.
subarray(0,e);return this.#e=this.#e.subarray(e),t}uint(e){return e===8?Number(this.take(8).readBigUInt64LE()):this.take(e).readUIntLE(0,e)}finish(){if(this.left>0)throw p("it goes on past its end")}};var C=n=>new Array(n).fill(0),ot={states:64,extraBits:[...C(16),2,3,5,8]},it={states:64,extraBits:[...C(16),3,5,8,11]},at={states:256,extraBits:C(64).map((n,e)=>e>>2)},ut={states:1024,extraBits:C(256)};
function Y(n,e,t,r){if(e.literals.count>t+3||e.matches.count>t)throw p("a block's counts are too high");let s=[...e.frequencies],o=[ot,it,at,ut].map(f=>ct(f,s.splice(0,f.extraBits.length))),a=_e(n,e.literals,
new Array(4).fill(o[3])),i=new Uint8Array(e.literals.count).map((f,d)=>a(d%4)),u=_e(n,e.matches,o),c=0,l=0;for(let f=0;f<e.matches.count;f++){let[d,g]=[u(0),u(1)];if(l=u(2)||l,c+d>i.length)throw p("a \
block runs out of literals");r.append(i.subarray(c,c+d)),c+=d,r.repeat(l,g)}}function ct({states:n,extraBits:e},t){let r=[],s=0;for(let[o,a]of t.entries()){if(r.length+a>n)throw p("a block's frequenci\
es do not add up");for(let i=a;i<2*a;i++){let u=Math.clz32(i)-Math.clz32(n);r.push({base:s,extraBits:e[o],next:(i<<u)-n,nextBits:u})}s+=1<<e[o]}return r}function _e(n,e,t){let r=n.take(e.bytes),s=8*r.
length,o=i=>{if(i>s)throw p("a block runs out of bits");let u=0;for(let c=s-i;s>c;)s--,u=u<<1|r[s>>3]>>(s&7)&1;return u};if(e.spareBits<0||e.spareBits>7||o(e.spareBits)!==0)throw p("a block's bits do \
not end where its header says");let a=[...e.states];return i=>{let u=t[i][a[i]];if(!u)throw p("a block reaches a state that it does not define");return a[i]=u.next+o(u.nextBits),u.base+o(u.extraBits)}}var Se=360,O=(n,e)=>Array.from({length:n},e);function Ee(n){let[,e,t,r,s]=O(5,()=>n.uint(4)),o=(i,u,c)=>({count:i,bytes:u,spareBits:-n.take(4).readInt32LE(),states:O(c,()=>n.uint(2))}),a={literals:o(e,
r,4),matches:o(t,s,3),frequencies:O(Se,()=>n.uint(2))};return n.take(2),a}function Be(n){let e=O(3,()=>n.take(8).readBigUInt64LE()),t=(r,s,o)=>Number(BigInt.asUintN(o,e[r]>>BigInt(s)));return{literals:{
count:t(0,0,20),bytes:t(0,20,20),spareBits:7-t(0,60,3),states:[0,10,20,30].map(r=>t(1,r,10))},matches:{count:t(0,40,20),bytes:t(1,40,20),spareBits:7-t(1,60,3),states:[32,42,52].map(r=>t(2,r,10))},frequencies:pt(
new b(n.take(t(2,0,32)-32)))}}var ft=[{bits:1,base:0},{bits:1,base:2},{bits:2,base:4},{bits:4,base:8},{bits:10,base:24}];function pt(n){let e=0,t=0,r=o=>{for(;t<o;t+=8)e|=n.uint(1)<<t;let a=e&(1<<o)-1;
return e>>=o,t-=o,a},s=O(Se,()=>{let o=0;for(;o<4&&r(1);)o++;let{bits:a,base:i}=ft[o];return i+r(a)});if(n.left>0)throw p("a block's header is too long");return s}var mt=6,lt=[14,22];function ke(n,e){let t=0;for(let r=n.uint(1);r!==mt;r=n.uint(1)){if(lt.includes(r))continue;let s=ht(r,n);t=s.distance??t,e.append(n.take(s.literals)),s.match>0&&e.repeat(t,s.match)}
n.take(7),n.finish()}function ht(n,e){if(n>=224){let s=n&15||e.uint(1)+16;return n<240?{literals:s,match:0}:{literals:0,match:s}}if(n>>5===5){let s=e.uint(2);return{literals:n>>3&3,match:((n&7)<<2|s&3)+
3,distance:s>>2}}let t={literals:n>>6,match:(n>>3&7)+3},r=n&7;if(n>>4===7||n>>4===13||r===6&&t.literals===0)throw p("it holds an unknown LZVN instruction");return r===6?t:{...t,distance:r===7?e.uint(2):
r<<8|e.uint(1)}}var R=class{bytes;length=0;constructor(e){this.bytes=Buffer.alloc(e)}append(e){this.assertRoom(e.length),this.bytes.set(e,this.length),this.length+=e.length}repeat(e,t){if(e<1||e>this.length)throw p("\
a match points outside the data");this.assertRoom(t);for(let r=this.length+t;this.length<r;this.length++)this.bytes[this.length]=this.bytes[this.length-e]}assertRoom(e){if(this.length+e>this.bytes.length)
throw p("it holds more than its header says")}};function Ae(n,e){let t=new b(n),r=new R(e),s=()=>t.take(4).toString("latin1");for(let o=s();o!=="bvx$";o=s()){let a=t.uint(4);r.assertRoom(a);let i=r.length+a;if(o==="bvx-")r.append(t.take(a));else if(o===
"bvxn")ke(new b(t.take(t.uint(4))),r);else if(o==="bvx1")Y(t,Ee(t),a,r);else if(o==="bvx2")Y(t,Be(t),a,r);else throw p("it holds an unknown kind of LZFSE block");if(r.length!==i)throw p("a block is no\
t as long as its header says")}if(t.finish(),r.length<e)throw p("it holds less than its header says");return r.bytes}var Oe=16;function Te(n){if(Le(n.length),n.toString("latin1",0,4)!=="pbze")return n;let e=new b(n);e.take(12);let t=()=>Number(e.take(8).readBigUInt64BE()),r=[],s=0;do{let o=t();s+=o,Le(s),r.push(Ae(e.
take(t()),o))}while(e.left>0);return Buffer.concat(r)}function Le(n){if(n>Oe<<20)throw new m(`holds over ${Oe} MiB, which is the limit.`)}var dt=x({type:w(),name:w(),bottom:w(),top:w()}),bt=ue(x({scale:B(),bias_r:B(),bias_g:B(),bias_b:B(),is_network_bgr:j(),center_mean:j()})),gt=x({layers:oe(dt,{minItems:1}),transform_params:ie(z(w(),bt))}),
P=ae({minimum:1,maximum:1<<24}),wt=x({layer_shapes:z(w(),x({n:P,k:P,h:P,w:P}))}),$e=1e5,Z=new Ne.Ajv({strict:!1});function Me(n){return Ce(n,gt)}function ve(n){let e=Object.entries(Ce(n,wt).layer_shapes);
return new Map(e.map(([t,{n:r,k:s,h:o,w:a}])=>[t,[r,s,o,a]]))}function Ie(n){let e=new b(n),t=new b(e.take(16*e.uint(8)));if(t.left>16*$e)throw new m(`lists over ${E($e,"blob")}, which is the limit.`);
let r=new Map;for(;t.left>0;){let s=t.uint(8);if(r.has(s))throw p(`it lists blob ${s} twice`);r.set(s,e.take(t.uint(8)))}return e.finish(),r}function Ce(n,e){let t=new TextDecoder().decode(Te(n)),r;try{
r=JSON.parse(t)}catch{throw p("it does not hold whole JSON, plain or wrapped as pbze")}if(Z.validate(e,r))return r;throw new m(`is not part of an Espresso model: ${re(Z.errorsText(Z.errors,{dataVar:"$"}))}\
.`)}import{readdir as yt}from"node:fs/promises";import{join as Q}from"node:path";var Re="/System/Library/Frameworks/Vision.framework",xt=[".","Resources","Versions/A/Resources"],Pe=["NeuralHashv3b-current.espresso.net","NeuralHashv3b_fp16-current.espresso.net"];async function Fe(n){
let e=`Name a folder that holds the NeuralHash files from ${Re}/Resources on a Mac.`;if(n===void 0&&process.platform!=="darwin")throw new m(`This is not a Mac. ${e}`);let t=n??Re;for(let r of xt){let s=Q(
t,r),o=(await _t(s)).filter(c=>/^[^.].*\.espresso\.net$/.test(c)).sort(),a=Pe.find(c=>o.includes(c));if(a)return Q(s,a);let i=o.filter(c=>/^neuralhash/i.test(c)),u=i.length>0||n===void 0?i:o;if(u.length===
1)return Q(s,u[0]);if(u.length>1)throw new m(`${h(s)} has no ${Pe[0]}, but several other networks: ${N(u)}. Copy the one to import into a folder of its own.`)}throw new m(`Found no NeuralHash*.espress\
o.net in ${h(t)}. ${e}`)}function _t(n){return yt(n).catch(e=>{if(e.code==="ENOENT"||e.code==="ENOTDIR")return[];throw e})}var T="model.onnx",ze=`neuralhash: { type: neuralhash, model: ${T}, seed: ${k} }`;async function In({from:n,out:e,fixtures:t=L(e,"photos")}){let r=await Fe(n),s=g=>r.replace(/net$/,g),o={net:await F(r,
Me),shapes:await F(s("shape"),ve),blobs:await F(s("weights"),Ie)},{onnx:a,input:i,output:u,pixels:c}=D(h(r),()=>xe(o)),l={network:r,model:L(e,T),input:i,output:u};if(String(i)!==String([1,3,U,U])||S(u)!==
fe)return await He(e,{[T]:a}),l;if(c&&!Bt(c))throw new m(`${h(r)} does not take RGB pixels from -1 to 1, as NeuralHash does, so its hashes would be wrong.`);let f=await F(L(Et(r),k),g=>pe(g)&&g),d=await He(
e,{[T]:a,[k]:f},{".gitignore":`# Apple's files, which may not be published.
/${T}
/${k}
`,[V]:kt(se(e,t)||".")});return{...l,neuralhash:{spec:L(e,V),entry:ze,fixtures:t,kept:d}}}function Bt({scale:n=1,bias_r:e,bias_g:t,bias_b:r,is_network_bgr:s,center_mean:o}){let a=(i,u)=>Math.abs((i??0)-
u)<1e-4;return a(n*255,2)&&[e,t,r].every(i=>a(i,-1))&&!s&&!o}function kt(n){return`fixtures: ${h(n)}

# As the reference pipeline reads files: without their orientation or colour profile.
decode: stored

hashers:
  ${ze}

tests:
  - preset: neuralhash-study
`}async function F(n,e){let t=s=>new m(`${h(n)} ${s}`);if(!Ve(n))throw t("is missing. Copy it from the same folder as the network.");if((await St(n)).size>A<<20)throw t(`is over the limit of ${A} MiB.`);
let r=await je(n);if(he(r))throw t(`is a Git LFS pointer. ${le}`);return D(h(n),()=>e(r))}async function He(n,e,t={}){let r=new Map,s=[];for(let[o,a]of Object.entries({...t,...e})){let[i,u]=[L(n,o),Buffer.
from(a)];if(!Ve(i))r.set(i,u);else{if(u.equals(await je(i)))continue;if(o in t)s.push(i);else throw new m(`${h(i)} exists, with other content. Remove it, or write to another folder.`)}}return ce(r),s}export{In as importFiles};
