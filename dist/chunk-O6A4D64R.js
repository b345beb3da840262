import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as D,c as na,e as ia}from"./chunk-I65FV7IU.js";import{a as Xe}from"./chunk-TYO2X6XV.js";import{D as Cs,E as ca,F as la,G as fa,I as pn,a as Fo,b as Le,e as ze,f as Ct,g as Mt,h as Uo,
j as Vo,k as Yo,l as $s,m as Jo,p as Go,t as ea,u as Ps,v as ta,w as Is,x as gp,y as oa,z as aa}from"./chunk-UP6E75TI.js";import{a as an,b as jo}from"./chunk-ZJ5SS3NT.js";import{a as un}from"./chunk-VOE6FGZK.js";
import{O as sa,P as ra,R as Qe,a as ge,b as Do,d as Q,e as z,f as je,h as K,i as Qo,j as Xo,k as Zo,l as be,m as As,p as Ns}from"./chunk-32ZA2SSI.js";import{a as W,p as zo}from"./chunk-HOPEJS5N.js";
import{a as dp}from"./chunk-YRSGTKHT.js";import{a as V,b as _o}from"./chunk-RVJMEL3M.js";import{a as ye}from"./chunk-USTHIBP3.js";import{a as Re,b as E,d as cn,e as ln,f as ce,g as ks,
h as Bo,i as It,j as Ts,k as _e,l as G,o as Ho,y as Wo}from"./chunk-7L6L4LZ6.js";import{b as Ko,g as fn}from"./chunk-L2OIEAEB.js";import{a as w,b as A,c as N,e as ee,f as q}from"./chunk-D6LVVMMW.js";
import{a as k,b as H}from"./chunk-L5Z5JW24.js";import{a as Es}from"./chunk-RMSYMMWM.js";import{a as Os,b as x,d as qe}from"./chunk-EOWDN356.js";var Pa=x((L0,On)=>{var Fs=process||{},Aa=Fs.argv||[],Ds=Fs.env||{},Fp=!(Ds.NO_COLOR||Aa.includes("--no-color"))&&(!!Ds.FORCE_COLOR||Aa.includes("--color")||Fs.platform==="win32"||(Fs.stdout||{}).isTTY&&
Ds.TERM!=="dumb"||!!Ds.CI),Bp=(t,e,s=t)=>r=>{let n=""+r,i=n.indexOf(e,t.length);return~i?t+Hp(n,e,s,i)+e:t+n+e},Hp=(t,e,s,r)=>{let n="",i=0;do n+=t.substring(i,r)+s,i=r+e.length,r=t.indexOf(e,i);while(~r);
return n+t.substring(i)},Na=(t=Fp)=>{let e=t?Bp:()=>String;return{isColorSupported:t,reset:e("\x1B[0m","\x1B[0m"),bold:e("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:e("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:e("\x1B[3m","\x1B[23m"),underline:e("\x1B[4m","\x1B[24m"),inverse:e("\x1B[7m","\x1B[27m"),hidden:e("\x1B[8m","\x1B[28m"),strikethrough:e("\x1B[9m","\x1B[29m"),black:e("\x1B[30m","\x1B[39m"),red:e(
"\x1B[31m","\x1B[39m"),green:e("\x1B[32m","\x1B[39m"),yellow:e("\x1B[33m","\x1B[39m"),blue:e("\x1B[34m","\x1B[39m"),magenta:e("\x1B[35m","\x1B[39m"),cyan:e("\x1B[36m","\x1B[39m"),white:e("\x1B[37m","\x1B\
[39m"),gray:e("\x1B[90m","\x1B[39m"),bgBlack:e("\x1B[40m","\x1B[49m"),bgRed:e("\x1B[41m","\x1B[49m"),bgGreen:e("\x1B[42m","\x1B[49m"),bgYellow:e("\x1B[43m","\x1B[49m"),bgBlue:e("\x1B[44m","\x1B[49m"),
bgMagenta:e("\x1B[45m","\x1B[49m"),bgCyan:e("\x1B[46m","\x1B[49m"),bgWhite:e("\x1B[47m","\x1B[49m"),blackBright:e("\x1B[90m","\x1B[39m"),redBright:e("\x1B[91m","\x1B[39m"),greenBright:e("\x1B[92m","\x1B[\
39m"),yellowBright:e("\x1B[93m","\x1B[39m"),blueBright:e("\x1B[94m","\x1B[39m"),magentaBright:e("\x1B[95m","\x1B[39m"),cyanBright:e("\x1B[96m","\x1B[39m"),whiteBright:e("\x1B[97m","\x1B[39m"),bgBlackBright:e(
"\x1B[100m","\x1B[49m"),bgRedBright:e("\x1B[101m","\x1B[49m"),bgGreenBright:e("\x1B[102m","\x1B[49m"),bgYellowBright:e("\x1B[103m","\x1B[49m"),bgBlueBright:e("\x1B[104m","\x1B[49m"),bgMagentaBright:e(
"\x1B[105m","\x1B[49m"),bgCyanBright:e("\x1B[106m","\x1B[49m"),bgWhiteBright:e("\x1B[107m","\x1B[49m")}};On.exports=Na();On.exports.createColors=Na});var P=x(B=>{"use strict";var Cn=Symbol.for("yaml.alias"),Qa=Symbol.for("yaml.document"),Hs=Symbol.for("yaml.map"),Xa=Symbol.for("yaml.pair"),Mn=Symbol.for("yaml.scalar"),Ks=Symbol.for("yaml.seq"),pe=Symbol.
for("yaml.node.type"),tm=t=>!!t&&typeof t=="object"&&t[pe]===Cn,sm=t=>!!t&&typeof t=="object"&&t[pe]===Qa,rm=t=>!!t&&typeof t=="object"&&t[pe]===Hs,nm=t=>!!t&&typeof t=="object"&&t[pe]===Xa,Za=t=>!!t&&
typeof t=="object"&&t[pe]===Mn,im=t=>!!t&&typeof t=="object"&&t[pe]===Ks;function ec(t){if(t&&typeof t=="object")switch(t[pe]){case Hs:case Ks:return!0}return!1}function om(t){if(t&&typeof t=="object")
switch(t[pe]){case Cn:case Hs:case Mn:case Ks:return!0}return!1}var am=t=>(Za(t)||ec(t))&&!!t.anchor;B.ALIAS=Cn;B.DOC=Qa;B.MAP=Hs;B.NODE_TYPE=pe;B.PAIR=Xa;B.SCALAR=Mn;B.SEQ=Ks;B.hasAnchor=am;B.isAlias=
tm;B.isCollection=ec;B.isDocument=sm;B.isMap=rm;B.isNode=om;B.isPair=nm;B.isScalar=Za;B.isSeq=im});var Ft=x(qn=>{"use strict";var j=P(),Y=Symbol("break visit"),tc=Symbol("skip children"),ie=Symbol("remove node");function Us(t,e){let s=sc(e);j.isDocument(t)?pt(null,t.contents,s,Object.freeze([t]))===
ie&&(t.contents=null):pt(null,t,s,Object.freeze([]))}Us.BREAK=Y;Us.SKIP=tc;Us.REMOVE=ie;function pt(t,e,s,r){let n=rc(t,e,s,r);if(j.isNode(n)||j.isPair(n))return nc(t,r,n),pt(t,n,s,r);if(typeof n!="sy\
mbol"){if(j.isCollection(e)){r=Object.freeze(r.concat(e));for(let i=0;i<e.items.length;++i){let o=pt(i,e.items[i],s,r);if(typeof o=="number")i=o-1;else{if(o===Y)return Y;o===ie&&(e.items.splice(i,1),i-=
1)}}}else if(j.isPair(e)){r=Object.freeze(r.concat(e));let i=pt("key",e.key,s,r);if(i===Y)return Y;i===ie&&(e.key=null);let o=pt("value",e.value,s,r);if(o===Y)return Y;o===ie&&(e.value=null)}}return n}
async function Vs(t,e){let s=sc(e);j.isDocument(t)?await mt(null,t.contents,s,Object.freeze([t]))===ie&&(t.contents=null):await mt(null,t,s,Object.freeze([]))}Vs.BREAK=Y;Vs.SKIP=tc;Vs.REMOVE=ie;async function mt(t,e,s,r){
let n=await rc(t,e,s,r);if(j.isNode(n)||j.isPair(n))return nc(t,r,n),mt(t,n,s,r);if(typeof n!="symbol"){if(j.isCollection(e)){r=Object.freeze(r.concat(e));for(let i=0;i<e.items.length;++i){let o=await mt(
i,e.items[i],s,r);if(typeof o=="number")i=o-1;else{if(o===Y)return Y;o===ie&&(e.items.splice(i,1),i-=1)}}}else if(j.isPair(e)){r=Object.freeze(r.concat(e));let i=await mt("key",e.key,s,r);if(i===Y)return Y;
i===ie&&(e.key=null);let o=await mt("value",e.value,s,r);if(o===Y)return Y;o===ie&&(e.value=null)}}return n}function sc(t){return typeof t=="object"&&(t.Collection||t.Node||t.Value)?Object.assign({Alias:t.
Node,Map:t.Node,Scalar:t.Node,Seq:t.Node},t.Value&&{Map:t.Value,Scalar:t.Value,Seq:t.Value},t.Collection&&{Map:t.Collection,Seq:t.Collection},t):t}function rc(t,e,s,r){if(typeof s=="function")return s(
t,e,r);if(j.isMap(e))return s.Map?.(t,e,r);if(j.isSeq(e))return s.Seq?.(t,e,r);if(j.isPair(e))return s.Pair?.(t,e,r);if(j.isScalar(e))return s.Scalar?.(t,e,r);if(j.isAlias(e))return s.Alias?.(t,e,r)}function nc(t,e,s){
let r=e[e.length-1];if(j.isCollection(r))r.items[t]=s;else if(j.isPair(r))t==="key"?r.key=s:r.value=s;else if(j.isDocument(r))r.contents=s;else{let n=j.isAlias(r)?"alias":"scalar";throw new Error(`Can\
not replace node with ${n} parent`)}}qn.visit=Us;qn.visitAsync=Vs});var Ln=x(oc=>{"use strict";var ic=P(),cm=Ft(),lm={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},fm=t=>t.replace(/[!,[\]{}]/g,e=>lm[e]),Bt=class t{constructor(e,s){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},t.defaultYaml,e),this.tags=Object.assign({},t.defaultTags,s)}clone(){let e=new t(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new t(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:t.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},t.
defaultTags);break}return e}add(e,s){this.atNextDocument&&(this.yaml={explicit:t.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},t.defaultTags),this.atNextDocument=!1);let r=e.trim().split(
/[ \t]+/),n=r.shift();switch(n){case"%TAG":{if(r.length!==2&&(s(0,"%TAG directive should contain exactly two parts"),r.length<2))return!1;let[i,o]=r;return this.tags[i]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,r.length!==1)return s(0,"%YAML directive should contain exactly one part"),!1;let[i]=r;if(i==="1.1"||i==="1.2")return this.yaml.version=i,!0;{let o=/^\d+\.\d+$/.test(i);return s(6,`Unsuppo\
rted YAML version ${i}`,o),!1}}default:return s(0,`Unknown directive ${n}`,!0),!1}}tagName(e,s){if(e==="!")return"!";if(e[0]!=="!")return s(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,
-1);return o==="!"||o==="!!"?(s(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&s("Verbatim tags must end with a >"),o)}let[,r,n]=e.match(/^(.*!)([^!]*)$/s);n||s(`The\
 ${e} tag has no suffix`);let i=this.tags[r];if(i)try{return i+decodeURIComponent(n)}catch(o){return s(String(o)),null}return r==="!"?e:(s(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[s,r]of Object.
entries(this.tags))if(e.startsWith(r))return s+fm(e.substring(r.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let s=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],r=Object.entries(this.
tags),n;if(e&&r.length>0&&ic.isNode(e.contents)){let i={};cm.visit(e.contents,(o,c)=>{ic.isNode(c)&&c.tag&&(i[c.tag]=!0)}),n=Object.keys(i)}else n=[];for(let[i,o]of r)i==="!!"&&o==="tag:yaml.org,2002:"||
(!e||n.some(c=>c.startsWith(o)))&&s.push(`%TAG ${i} ${o}`);return s.join(`
`)}};Bt.defaultYaml={explicit:!1,version:"1.2"};Bt.defaultTags={"!!":"tag:yaml.org,2002:"};oc.Directives=Bt});var Ys=x(Ht=>{"use strict";var ac=P(),um=Ft();function pm(t){if(/[\x00-\x19\s,[\]{}]/.test(t)){let s=`Anchor must not contain whitespace or control characters: ${JSON.stringify(t)}`;throw new Error(s)}
return!0}function cc(t){let e=new Set;return um.visit(t,{Value(s,r){r.anchor&&e.add(r.anchor)}}),e}function lc(t,e){for(let s=1;;++s){let r=`${t}${s}`;if(!e.has(r))return r}}function mm(t,e){let s=[],
r=new Map,n=null;return{onAnchor:i=>{s.push(i),n??(n=cc(t));let o=lc(e,n);return n.add(o),o},setAnchors:()=>{for(let i of s){let o=r.get(i);if(typeof o=="object"&&o.anchor&&(ac.isScalar(o.node)||ac.isCollection(
o.node)))o.node.anchor=o.anchor;else{let c=new Error("Failed to resolve repeated object (this should not happen)");throw c.source=i,c}}},sourceObjects:r}}Ht.anchorIsValid=pm;Ht.anchorNames=cc;Ht.createNodeAnchors=
mm;Ht.findNewAnchor=lc});var Rn=x(fc=>{"use strict";function Kt(t,e,s,r){if(r&&typeof r=="object")if(Array.isArray(r))for(let n=0,i=r.length;n<i;++n){let o=r[n],c=Kt(t,r,String(n),o);c===void 0?delete r[n]:c!==o&&(r[n]=c)}else if(r instanceof
Map)for(let n of Array.from(r.keys())){let i=r.get(n),o=Kt(t,r,n,i);o===void 0?r.delete(n):o!==i&&r.set(n,o)}else if(r instanceof Set)for(let n of Array.from(r)){let i=Kt(t,r,n,n);i===void 0?r.delete(
n):i!==n&&(r.delete(n),r.add(i))}else for(let[n,i]of Object.entries(r)){let o=Kt(t,r,n,i);o===void 0?delete r[n]:o!==i&&(r[n]=o)}return t.call(e,s,r)}fc.applyReviver=Kt});var ke=x(pc=>{"use strict";var hm=P();function uc(t,e,s){if(Array.isArray(t))return t.map((r,n)=>uc(r,String(n),s));if(t&&typeof t.toJSON=="function"){if(!s||!hm.hasAnchor(t))return t.toJSON(e,s);let r={
aliasCount:0,count:1,res:void 0};s.anchors.set(t,r),s.onCreate=i=>{r.res=i,delete s.onCreate};let n=t.toJSON(e,s);return s.onCreate&&s.onCreate(n),n}return typeof t=="bigint"&&!s?.keep?Number(t):t}pc.
toJS=uc});var Js=x(hc=>{"use strict";var dm=Rn(),mc=P(),gm=ke(),_n=class{constructor(e){Object.defineProperty(this,mc.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:s,maxAliasCount:r,onAnchor:n,reviver:i}={}){if(!mc.isDocument(e))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:e,keep:!0,mapAsMap:s===!0,mapKeyWarned:!1,maxAliasCount:typeof r=="number"?r:100},c=gm.toJS(this,"",o);if(typeof n=="function")for(let{count:a,res:l}of o.anchors.values())n(l,a);return typeof i==
"function"?dm.applyReviver(i,{"":c},"",c):c}};hc.NodeBase=_n});var Ut=x(dc=>{"use strict";var ym=Ys(),bm=Ft(),ht=P(),wm=Js(),Sm=ke(),jn=class extends wm.NodeBase{constructor(e){super(ht.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(e,s){if(s?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let r;s?.aliasResolveCache?r=s.aliasResolveCache:(r=[],bm.visit(e,{Node:(i,o)=>{
(ht.isAlias(o)||ht.hasAnchor(o))&&r.push(o)}}),s&&(s.aliasResolveCache=r));let n;for(let i of r){if(i===this)break;i.anchor===this.source&&(n=i)}if(n&&s){let{anchors:i,doc:o,maxAliasCount:c}=s,a=i.get(
n);if(a||(Sm.toJS(n,null,s),a=i.get(n)),a?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(c>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=
Ws(o,n,i)),a.count*a.aliasCount>c)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return n}toJSON(e,s){if(!s)return{source:this.source};let r=this.resolve(
s.doc,s);if(!r){let n=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(n)}return s.anchors.get(r).res}toString(e,s,r){let n=`*${this.source}`;if(e){
if(ym.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(i)}if(e.implicitKey)
return`${n} `}return n}};function Ws(t,e,s){if(ht.isAlias(e)){let r=e.resolve(t),n=s&&r&&s.get(r);return n?n.count*n.aliasCount:0}else if(ht.isCollection(e)){let r=0;for(let n of e.items){let i=Ws(t,n,
s);i>r&&(r=i)}return r}else if(ht.isPair(e)){let r=Ws(t,e.key,s),n=Ws(t,e.value,s);return Math.max(r,n)}return 1}dc.Alias=jn});var R=x(Dn=>{"use strict";var vm=P(),xm=Js(),Om=ke(),km=t=>!t||typeof t!="function"&&typeof t!="object",Te=class extends xm.NodeBase{constructor(e){super(vm.SCALAR),this.value=e}toJSON(e,s){return s?.
keep?this.value:Om.toJS(this.value,e,s)}toString(){return String(this.value)}};Te.BLOCK_FOLDED="BLOCK_FOLDED";Te.BLOCK_LITERAL="BLOCK_LITERAL";Te.PLAIN="PLAIN";Te.QUOTE_DOUBLE="QUOTE_DOUBLE";Te.QUOTE_SINGLE=
"QUOTE_SINGLE";Dn.Scalar=Te;Dn.isScalarValue=km});var Vt=x(yc=>{"use strict";var Tm=Ut(),De=P(),gc=R(),$m="tag:yaml.org,2002:";function Em(t,e,s){if(e){let r=s.filter(i=>i.tag===e),n=r.find(i=>!i.format)??r[0];if(!n)throw new Error(`Tag ${e} not foun\
d`);return n}return s.find(r=>r.identify?.(t)&&!r.format)}function Am(t,e,s){if(De.isDocument(t)&&(t=t.contents),De.isNode(t))return t;if(De.isPair(t)){let u=s.schema[De.MAP].createNode?.(s.schema,null,
s);return u.items.push(t),u}(t instanceof String||t instanceof Number||t instanceof Boolean||typeof BigInt<"u"&&t instanceof BigInt)&&(t=t.valueOf());let{aliasDuplicateObjects:r,onAnchor:n,onTagObj:i,
schema:o,sourceObjects:c}=s,a;if(r&&t&&typeof t=="object"){if(a=c.get(t),a)return a.anchor??(a.anchor=n(t)),new Tm.Alias(a.anchor);a={anchor:null,node:null},c.set(t,a)}e?.startsWith("!!")&&(e=$m+e.slice(
2));let l=Em(t,e,o.tags);if(!l){if(t&&typeof t.toJSON=="function"&&(t=t.toJSON()),!t||typeof t!="object"){let u=new gc.Scalar(t);return a&&(a.node=u),u}l=t instanceof Map?o[De.MAP]:Symbol.iterator in Object(
t)?o[De.SEQ]:o[De.MAP]}i&&(i(l),delete s.onTagObj);let f=l?.createNode?l.createNode(s.schema,t,s):typeof l?.nodeClass?.from=="function"?l.nodeClass.from(s.schema,t,s):new gc.Scalar(t);return e?f.tag=e:
l.default||(f.tag=l.tag),a&&(a.node=f),f}yc.createNode=Am});var zs=x(Gs=>{"use strict";var Nm=Vt(),oe=P(),Pm=Js();function Fn(t,e,s){let r=s;for(let n=e.length-1;n>=0;--n){let i=e[n];if(typeof i=="number"&&Number.isInteger(i)&&i>=0){let o=[];o[i]=r,r=o}else r=
new Map([[i,r]])}return Nm.createNode(r,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:t,sourceObjects:new Map})}
var bc=t=>t==null||typeof t=="object"&&!!t[Symbol.iterator]().next().done,Bn=class extends Pm.NodeBase{constructor(e,s){super(e),Object.defineProperty(this,"schema",{value:s,configurable:!0,enumerable:!1,
writable:!0})}clone(e){let s=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(s.schema=e),s.items=s.items.map(r=>oe.isNode(r)||oe.isPair(r)?r.clone(e):r),this.
range&&(s.range=this.range.slice()),s}addIn(e,s){if(bc(e))this.add(s);else{let[r,...n]=e,i=this.get(r,!0);if(oe.isCollection(i))i.addIn(n,s);else if(i===void 0&&this.schema)this.set(r,Fn(this.schema,n,
s));else throw new Error(`Expected YAML collection at ${r}. Remaining path: ${n}`)}}deleteIn(e){let[s,...r]=e;if(r.length===0)return this.delete(s);let n=this.get(s,!0);if(oe.isCollection(n))return n.
deleteIn(r);throw new Error(`Expected YAML collection at ${s}. Remaining path: ${r}`)}getIn(e,s){let[r,...n]=e,i=this.get(r,!0);return n.length===0?!s&&oe.isScalar(i)?i.value:i:oe.isCollection(i)?i.getIn(
n,s):void 0}hasAllNullValues(e){return this.items.every(s=>{if(!oe.isPair(s))return!1;let r=s.value;return r==null||e&&oe.isScalar(r)&&r.value==null&&!r.commentBefore&&!r.comment&&!r.tag})}hasIn(e){let[
s,...r]=e;if(r.length===0)return this.has(s);let n=this.get(s,!0);return oe.isCollection(n)?n.hasIn(r):!1}setIn(e,s){let[r,...n]=e;if(n.length===0)this.set(r,s);else{let i=this.get(r,!0);if(oe.isCollection(
i))i.setIn(n,s);else if(i===void 0&&this.schema)this.set(r,Fn(this.schema,n,s));else throw new Error(`Expected YAML collection at ${r}. Remaining path: ${n}`)}}};Gs.Collection=Bn;Gs.collectionFromPath=
Fn;Gs.isEmptyPath=bc});var Yt=x(Qs=>{"use strict";var Im=t=>t.replace(/^(?!$)(?: $)?/gm,"#");function Hn(t,e){return/^\n+$/.test(t)?t.substring(1):e?t.replace(/^(?! *$)/gm,e):t}var Cm=(t,e,s)=>t.endsWith(`
`)?Hn(s,e):s.includes(`
`)?`
`+Hn(s,e):(t.endsWith(" ")?"":" ")+s;Qs.indentComment=Hn;Qs.lineComment=Cm;Qs.stringifyComment=Im});var Sc=x(Jt=>{"use strict";var Mm="flow",Kn="block",Xs="quoted";function qm(t,e,s="flow",{indentAtStart:r,lineWidth:n=80,minContentWidth:i=20,onFold:o,onOverflow:c}={}){if(!n||n<0)return t;n<i&&(i=0);
let a=Math.max(1+i,1+n-e.length);if(t.length<=a)return t;let l=[],f={},u=n-e.length;typeof r=="number"&&(r>n-Math.max(2,i)?l.push(0):u=n-r);let p,h,g=!1,m=-1,d=-1,y=-1;s===Kn&&(m=wc(t,m,e.length),m!==
-1&&(u=m+a));for(let S;S=t[m+=1];){if(s===Xs&&S==="\\"){switch(d=m,t[m+1]){case"x":m+=3;break;case"u":m+=5;break;case"U":m+=9;break;default:m+=1}y=m}if(S===`
`)s===Kn&&(m=wc(t,m,e.length)),u=m+e.length+a,p=void 0;else{if(S===" "&&h&&h!==" "&&h!==`
`&&h!=="	"){let v=t[m+1];v&&v!==" "&&v!==`
`&&v!=="	"&&(p=m)}if(m>=u)if(p)l.push(p),u=p+a,p=void 0;else if(s===Xs){for(;h===" "||h==="	";)h=S,S=t[m+=1],g=!0;let v=m>y+1?m-2:d-1;if(f[v])return t;l.push(v),f[v]=!0,u=v+a,p=void 0}else g=!0}h=S}if(g&&
c&&c(),l.length===0)return t;o&&o();let b=t.slice(0,l[0]);for(let S=0;S<l.length;++S){let v=l[S],T=l[S+1]||t.length;v===0?b=`
${e}${t.slice(0,T)}`:(s===Xs&&f[v]&&(b+=`${t[v]}\\`),b+=`
${e}${t.slice(v+1,T)}`)}return b}function wc(t,e,s){let r=e,n=e+1,i=t[n];for(;i===" "||i==="	";)if(e<n+s)i=t[++e];else{do i=t[++e];while(i&&i!==`
`);r=e,n=e+1,i=t[n]}return r}Jt.FOLD_BLOCK=Kn;Jt.FOLD_FLOW=Mm;Jt.FOLD_QUOTED=Xs;Jt.foldFlowLines=qm});var Gt=x(vc=>{"use strict";var te=R(),$e=Sc(),er=(t,e)=>({indentAtStart:e?t.indent.length:t.indentAtStart,lineWidth:t.options.lineWidth,minContentWidth:t.options.minContentWidth}),tr=t=>/^(%|---|\.\.\.)/m.
test(t);function Lm(t,e,s){if(!e||e<0)return!1;let r=e-s,n=t.length;if(n<=r)return!1;for(let i=0,o=0;i<n;++i)if(t[i]===`
`){if(i-o>r)return!0;if(o=i+1,n-o<=r)return!1}return!0}function Wt(t,e){let s=JSON.stringify(t);if(e.options.doubleQuotedAsJSON)return s;let{implicitKey:r}=e,n=e.options.doubleQuotedMinMultiLineLength,
i=e.indent||(tr(t)?"  ":""),o="",c=0;for(let a=0,l=s[a];l;l=s[++a])if(l===" "&&s[a+1]==="\\"&&s[a+2]==="n"&&(o+=s.slice(c,a)+"\\ ",a+=1,c=a,l="\\"),l==="\\")switch(s[a+1]){case"u":{o+=s.slice(c,a);let f=s.
substr(a+2,4);switch(f){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:f.substr(0,2)==="00"?o+="\\x"+f.substr(2):o+=s.substr(a,6)}a+=5,c=a+1}break;case"n":if(r||s[a+2]==='"'||s.length<n)a+=1;else{for(o+=s.slice(c,a)+`

`;s[a+2]==="\\"&&s[a+3]==="n"&&s[a+4]!=='"';)o+=`
`,a+=2;o+=i,s[a+2]===" "&&(o+="\\"),a+=1,c=a+1}break;default:a+=1}return o=c?o+s.slice(c):s,r?o:$e.foldFlowLines(o,i,$e.FOLD_QUOTED,er(e,!1))}function Un(t,e){if(e.options.singleQuote===!1||e.implicitKey&&
t.includes(`
`)||/[ \t]\n|\n[ \t]/.test(t))return Wt(t,e);let s=e.indent||(tr(t)?"  ":""),r="'"+t.replace(/'/g,"''").replace(/\n+/g,`$&
${s}`)+"'";return e.implicitKey?r:$e.foldFlowLines(r,s,$e.FOLD_FLOW,er(e,!1))}function dt(t,e){let{singleQuote:s}=e.options,r;if(s===!1)r=Wt;else{let n=t.includes('"'),i=t.includes("'");n&&!i?r=Un:i&&
!n?r=Wt:r=s?Un:Wt}return r(t,e)}var Vn;try{Vn=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Vn=/\n+(?!\n|$)/g}function Zs({comment:t,type:e,value:s},r,n,i){let{blockQuote:o,commentString:c,lineWidth:a}=r.options;if(!o||/\n[\t ]+$/.test(s))return dt(s,r);let l=r.indent||(r.forceBlockIndent||
tr(s)?"  ":""),f=o==="literal"?!0:o==="folded"||e===te.Scalar.BLOCK_FOLDED?!1:e===te.Scalar.BLOCK_LITERAL?!0:!Lm(s,a,l.length);if(!s)return f?`|
`:`>
`;let u,p;for(p=s.length;p>0;--p){let T=s[p-1];if(T!==`
`&&T!=="	"&&T!==" ")break}let h=s.substring(p),g=h.indexOf(`
`);g===-1?u="-":s===h||g!==h.length-1?(u="+",i&&i()):u="",h&&(s=s.slice(0,-h.length),h[h.length-1]===`
`&&(h=h.slice(0,-1)),h=h.replace(Vn,`$&${l}`));let m=!1,d,y=-1;for(d=0;d<s.length;++d){let T=s[d];if(T===" ")m=!0;else if(T===`
`)y=d;else break}let b=s.substring(0,y<d?y+1:d);b&&(s=s.substring(b.length),b=b.replace(/\n+/g,`$&${l}`));let v=(m?l?"2":"1":"")+u;if(t&&(v+=" "+c(t.replace(/ ?[\r\n]+/g," ")),n&&n()),!f){let T=s.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),$=!1,I=er(r,!0);o!=="folded"&&e!==te.Scalar.BLOCK_FOLDED&&(I.onOverflow=()=>{$=!0});let O=$e.foldFlowLines(
`${b}${T}${h}`,l,$e.FOLD_BLOCK,I);if(!$)return`>${v}
${l}${O}`}return s=s.replace(/\n+/g,`$&${l}`),`|${v}
${l}${b}${s}${h}`}function Rm(t,e,s,r){let{type:n,value:i}=t,{actualString:o,implicitKey:c,indent:a,indentStep:l,inFlow:f}=e;if(c&&i.includes(`
`)||f&&/[[\]{},]/.test(i))return dt(i,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(i))return c||f||!i.includes(`
`)?dt(i,e):Zs(t,e,s,r);if(!c&&!f&&n!==te.Scalar.PLAIN&&i.includes(`
`))return Zs(t,e,s,r);if(tr(i)){if(a==="")return e.forceBlockIndent=!0,Zs(t,e,s,r);if(c&&a===l)return dt(i,e)}let u=i.replace(/\n+/g,`$&
${a}`);if(o){let p=m=>m.default&&m.tag!=="tag:yaml.org,2002:str"&&m.test?.test(u),{compat:h,tags:g}=e.doc.schema;if(g.some(p)||h?.some(p))return dt(i,e)}return c?u:$e.foldFlowLines(u,a,$e.FOLD_FLOW,er(
e,!1))}function _m(t,e,s,r){let{implicitKey:n,inFlow:i}=e,o=typeof t.value=="string"?t:Object.assign({},t,{value:String(t.value)}),{type:c}=t;c!==te.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(c=te.Scalar.QUOTE_DOUBLE);let a=f=>{switch(f){case te.Scalar.BLOCK_FOLDED:case te.Scalar.BLOCK_LITERAL:return n||i?dt(o.value,e):Zs(o,e,s,r);case te.Scalar.QUOTE_DOUBLE:return Wt(o.value,
e);case te.Scalar.QUOTE_SINGLE:return Un(o.value,e);case te.Scalar.PLAIN:return Rm(o,e,s,r);default:return null}},l=a(c);if(l===null){let{defaultKeyType:f,defaultStringType:u}=e.options,p=n&&f||u;if(l=
a(p),l===null)throw new Error(`Unsupported default string type ${p}`)}return l}vc.stringifyString=_m});var zt=x(Yn=>{"use strict";var jm=Ys(),Ee=P(),Dm=Yt(),Fm=Gt();function Bm(t,e){let s=Object.assign({blockQuote:!0,commentString:Dm.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},t.schema.toStringOptions,e),r;switch(s.collectionStyle){case"block":r=!1;break;case"flow":r=!0;break;default:r=null}return{anchors:new Set,doc:t,flowCollectionPadding:s.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof s.indent=="number"?" ".repeat(s.indent):"  ",inFlow:r,options:s}}function Hm(t,e){if(e.tag){let n=t.filter(i=>i.tag===e.tag);if(n.length>0)return n.
find(i=>i.format===e.format)??n[0]}let s,r;if(Ee.isScalar(e)){r=e.value;let n=t.filter(i=>i.identify?.(r));if(n.length>1){let i=n.filter(o=>o.test);i.length>0&&(n=i)}s=n.find(i=>i.format===e.format)??
n.find(i=>!i.format)}else r=e,s=t.find(n=>n.nodeClass&&r instanceof n.nodeClass);if(!s){let n=r?.constructor?.name??(r===null?"null":typeof r);throw new Error(`Tag not resolved for ${n} value`)}return s}
function Km(t,e,{anchors:s,doc:r}){if(!r.directives)return"";let n=[],i=(Ee.isScalar(t)||Ee.isCollection(t))&&t.anchor;i&&jm.anchorIsValid(i)&&(s.add(i),n.push(`&${i}`));let o=t.tag??(e.default?null:e.
tag);return o&&n.push(r.directives.tagString(o)),n.join(" ")}function Um(t,e,s,r){if(Ee.isPair(t))return t.toString(e,s,r);if(Ee.isAlias(t)){if(e.doc.directives)return t.toString(e);if(e.resolvedAliases?.
has(t))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(t):e.resolvedAliases=new Set([t]),t=t.resolve(e.doc)}let n,i=Ee.isNode(t)?
t:e.doc.createNode(t,{onTagObj:a=>n=a});n??(n=Hm(e.doc.schema.tags,i));let o=Km(i,n,e);o.length>0&&(e.indentAtStart=(e.indentAtStart??0)+o.length+1);let c=typeof n.stringify=="function"?n.stringify(i,
e,s,r):Ee.isScalar(i)?Fm.stringifyString(i,e,s,r):i.toString(e,s,r);return o?Ee.isScalar(i)||c[0]==="{"||c[0]==="["?`${o} ${c}`:`${o}
${e.indent}${c}`:c}Yn.createStringifyContext=Bm;Yn.stringify=Um});var Tc=x(kc=>{"use strict";var me=P(),xc=R(),Oc=zt(),Qt=Yt();function Vm({key:t,value:e},s,r,n){let{allNullValues:i,doc:o,indent:c,indentStep:a,options:{commentString:l,indentSeq:f,simpleKeys:u}}=s,p=me.
isNode(t)&&t.comment||null;if(u){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(me.isCollection(t)||!me.isNode(t)&&typeof t=="object"){let I="With simple keys, collection \
cannot be used as a key value";throw new Error(I)}}let h=!u&&(!t||p&&e==null&&!s.inFlow||me.isCollection(t)||(me.isScalar(t)?t.type===xc.Scalar.BLOCK_FOLDED||t.type===xc.Scalar.BLOCK_LITERAL:typeof t==
"object"));s=Object.assign({},s,{allNullValues:!1,implicitKey:!h&&(u||!i),indent:c+a});let g=!1,m=!1,d=Oc.stringify(t,s,()=>g=!0,()=>m=!0);if(!h&&!s.inFlow&&d.length>1024){if(u)throw new Error("With s\
imple keys, single line scalar must not span more than 1024 characters");h=!0}if(s.inFlow){if(i||e==null)return g&&r&&r(),d===""?"?":h?`? ${d}`:d}else if(i&&!u||e==null&&h)return d=`? ${d}`,p&&!g?d+=Qt.
lineComment(d,s.indent,l(p)):m&&n&&n(),d;g&&(p=null),h?(p&&(d+=Qt.lineComment(d,s.indent,l(p))),d=`? ${d}
${c}:`):(d=`${d}:`,p&&(d+=Qt.lineComment(d,s.indent,l(p))));let y,b,S;me.isNode(e)?(y=!!e.spaceBefore,b=e.commentBefore,S=e.comment):(y=!1,b=null,S=null,e&&typeof e=="object"&&(e=o.createNode(e))),s.implicitKey=
!1,!h&&!p&&me.isScalar(e)&&(s.indentAtStart=d.length+1),m=!1,!f&&a.length>=2&&!s.inFlow&&!h&&me.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(s.indent=s.indent.substring(2));let v=!1,T=Oc.stringify(e,s,()=>v=
!0,()=>m=!0),$=" ";if(p||y||b){if($=y?`
`:"",b){let I=l(b);$+=`
${Qt.indentComment(I,s.indent)}`}T===""&&!s.inFlow?$===`
`&&S&&($=`

`):$+=`
${s.indent}`}else if(!h&&me.isCollection(e)){let I=T[0],O=T.indexOf(`
`),M=O!==-1,U=s.inFlow??e.flow??e.items.length===0;if(M||!U){let de=!1;if(M&&(I==="&"||I==="!")){let L=T.indexOf(" ");I==="&"&&L!==-1&&L<O&&T[L+1]==="!"&&(L=T.indexOf(" ",L+1)),(L===-1||O<L)&&(de=!0)}
de||($=`
${s.indent}`)}}else(T===""||T[0]===`
`)&&($="");return d+=$+T,s.inFlow?v&&r&&r():S&&!v?d+=Qt.lineComment(d,s.indent,l(S)):m&&n&&n(),d}kc.stringifyPair=Vm});var Wn=x(Jn=>{"use strict";var $c=Os("process");function Ym(t,...e){t==="debug"&&console.log(...e)}function Jm(t,e){(t==="debug"||t==="warn")&&(typeof $c.emitWarning=="function"?$c.emitWarning(e):console.
warn(e))}Jn.debug=Ym;Jn.warn=Jm});var or=x(ir=>{"use strict";var nr=P(),Ec=R(),sr="<<",rr={identify:t=>t===sr||typeof t=="symbol"&&t.description===sr,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Ec.
Scalar(Symbol(sr)),{addToJSMap:Ac}),stringify:()=>sr},Wm=(t,e)=>(rr.identify(e)||nr.isScalar(e)&&(!e.type||e.type===Ec.Scalar.PLAIN)&&rr.identify(e.value))&&t?.doc.schema.tags.some(s=>s.tag===rr.tag&&
s.default);function Ac(t,e,s){let r=Nc(t,s);if(nr.isSeq(r))for(let n of r.items)Gn(t,e,n);else if(Array.isArray(r))for(let n of r)Gn(t,e,n);else Gn(t,e,r)}function Gn(t,e,s){let r=Nc(t,s);if(!nr.isMap(
r))throw new Error("Merge sources must be maps or map aliases");let n=r.toJSON(null,t,Map);for(let[i,o]of n)e instanceof Map?e.has(i)||e.set(i,o):e instanceof Set?e.add(i):Object.prototype.hasOwnProperty.
call(e,i)||Object.defineProperty(e,i,{value:o,writable:!0,enumerable:!0,configurable:!0});return e}function Nc(t,e){return t&&nr.isAlias(e)?e.resolve(t.doc,t):e}ir.addMergeToJSMap=Ac;ir.isMergeKey=Wm;
ir.merge=rr});var Qn=x(Cc=>{"use strict";var Gm=Wn(),Pc=or(),zm=zt(),Ic=P(),zn=ke();function Qm(t,e,{key:s,value:r}){if(Ic.isNode(s)&&s.addToJSMap)s.addToJSMap(t,e,r);else if(Pc.isMergeKey(t,s))Pc.addMergeToJSMap(t,
e,r);else{let n=zn.toJS(s,"",t);if(e instanceof Map)e.set(n,zn.toJS(r,n,t));else if(e instanceof Set)e.add(n);else{let i=Xm(s,n,t),o=zn.toJS(r,i,t);i in e?Object.defineProperty(e,i,{value:o,writable:!0,
enumerable:!0,configurable:!0}):e[i]=o}}return e}function Xm(t,e,s){if(e===null)return"";if(typeof e!="object")return String(e);if(Ic.isNode(t)&&s?.doc){let r=zm.createStringifyContext(s.doc,{});r.anchors=
new Set;for(let i of s.anchors.keys())r.anchors.add(i.anchor);r.inFlow=!0,r.inStringifyKey=!0;let n=t.toString(r);if(!s.mapKeyWarned){let i=JSON.stringify(n);i.length>40&&(i=i.substring(0,36)+'..."'),
Gm.warn(s.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${i}. Set mapAsMap: true to use object keys.`),s.mapKeyWarned=!0}return n}return JSON.stringify(
e)}Cc.addPairToJSMap=Qm});var Ae=x(Xn=>{"use strict";var Mc=Vt(),Zm=Tc(),eh=Qn(),ar=P();function th(t,e,s){let r=Mc.createNode(t,void 0,s),n=Mc.createNode(e,void 0,s);return new cr(r,n)}var cr=class t{constructor(e,s=null){Object.
defineProperty(this,ar.NODE_TYPE,{value:ar.PAIR}),this.key=e,this.value=s}clone(e){let{key:s,value:r}=this;return ar.isNode(s)&&(s=s.clone(e)),ar.isNode(r)&&(r=r.clone(e)),new t(s,r)}toJSON(e,s){let r=s?.
mapAsMap?new Map:{};return eh.addPairToJSMap(s,r,this)}toString(e,s,r){return e?.doc?Zm.stringifyPair(this,e,s,r):JSON.stringify(this)}};Xn.Pair=cr;Xn.createPair=th});var Zn=x(Lc=>{"use strict";var Fe=P(),qc=zt(),lr=Yt();function sh(t,e,s){return(e.inFlow??t.flow?nh:rh)(t,e,s)}function rh({comment:t,items:e},s,{blockItemPrefix:r,flowChars:n,itemIndent:i,onChompKeep:o,
onComment:c}){let{indent:a,options:{commentString:l}}=s,f=Object.assign({},s,{indent:i,type:null}),u=!1,p=[];for(let g=0;g<e.length;++g){let m=e[g],d=null;if(Fe.isNode(m))!u&&m.spaceBefore&&p.push(""),
fr(s,p,m.commentBefore,u),m.comment&&(d=m.comment);else if(Fe.isPair(m)){let b=Fe.isNode(m.key)?m.key:null;b&&(!u&&b.spaceBefore&&p.push(""),fr(s,p,b.commentBefore,u))}u=!1;let y=qc.stringify(m,f,()=>d=
null,()=>u=!0);d&&(y+=lr.lineComment(y,i,l(d))),u&&d&&(u=!1),p.push(r+y)}let h;if(p.length===0)h=n.start+n.end;else{h=p[0];for(let g=1;g<p.length;++g){let m=p[g];h+=m?`
${a}${m}`:`
`}}return t?(h+=`
`+lr.indentComment(l(t),a),c&&c()):u&&o&&o(),h}function nh({items:t},e,{flowChars:s,itemIndent:r}){let{indent:n,indentStep:i,flowCollectionPadding:o,options:{commentString:c}}=e;r+=i;let a=Object.assign(
{},e,{indent:r,inFlow:!0,type:null}),l=!1,f=0,u=[];for(let g=0;g<t.length;++g){let m=t[g],d=null;if(Fe.isNode(m))m.spaceBefore&&u.push(""),fr(e,u,m.commentBefore,!1),m.comment&&(d=m.comment);else if(Fe.
isPair(m)){let b=Fe.isNode(m.key)?m.key:null;b&&(b.spaceBefore&&u.push(""),fr(e,u,b.commentBefore,!1),b.comment&&(l=!0));let S=Fe.isNode(m.value)?m.value:null;S?(S.comment&&(d=S.comment),S.commentBefore&&
(l=!0)):m.value==null&&b?.comment&&(d=b.comment)}d&&(l=!0);let y=qc.stringify(m,a,()=>d=null);l||(l=u.length>f||y.includes(`
`)),g<t.length-1?y+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(l||(l=u.reduce((b,S)=>b+S.length+2,2)+(y.length+2)>e.options.lineWidth)),l&&(y+=",")),d&&(y+=lr.lineComment(y,r,c(d))),u.push(
y),f=u.length}let{start:p,end:h}=s;if(u.length===0)return p+h;if(!l){let g=u.reduce((m,d)=>m+d.length+2,2);l=e.options.lineWidth>0&&g>e.options.lineWidth}if(l){let g=p;for(let m of u)g+=m?`
${i}${n}${m}`:`
`;return`${g}
${n}${h}`}else return`${p}${o}${u.join(" ")}${o}${h}`}function fr({indent:t,options:{commentString:e}},s,r,n){if(r&&n&&(r=r.replace(/^\n+/,"")),r){let i=lr.indentComment(e(r),t);s.push(i.trimStart())}}
Lc.stringifyCollection=sh});var Pe=x(ti=>{"use strict";var ih=Zn(),oh=Qn(),ah=zs(),Ne=P(),ur=Ae(),ch=R();function Xt(t,e){let s=Ne.isScalar(e)?e.value:e;for(let r of t)if(Ne.isPair(r)&&(r.key===e||r.key===s||Ne.isScalar(r.key)&&
r.key.value===s))return r}var ei=class extends ah.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(Ne.MAP,e),this.items=[]}static from(e,s,r){let{keepUndefined:n,replacer:i}=r,
o=new this(e),c=(a,l)=>{if(typeof i=="function")l=i.call(s,a,l);else if(Array.isArray(i)&&!i.includes(a))return;(l!==void 0||n)&&o.items.push(ur.createPair(a,l,r))};if(s instanceof Map)for(let[a,l]of s)
c(a,l);else if(s&&typeof s=="object")for(let a of Object.keys(s))c(a,s[a]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,s){let r;Ne.isPair(e)?r=e:!e||typeof e!="o\
bject"||!("key"in e)?r=new ur.Pair(e,e?.value):r=new ur.Pair(e.key,e.value);let n=Xt(this.items,r.key),i=this.schema?.sortMapEntries;if(n){if(!s)throw new Error(`Key ${r.key} already set`);Ne.isScalar(
n.value)&&ch.isScalarValue(r.value)?n.value.value=r.value:n.value=r.value}else if(i){let o=this.items.findIndex(c=>i(r,c)<0);o===-1?this.items.push(r):this.items.splice(o,0,r)}else this.items.push(r)}delete(e){
let s=Xt(this.items,e);return s?this.items.splice(this.items.indexOf(s),1).length>0:!1}get(e,s){let n=Xt(this.items,e)?.value;return(!s&&Ne.isScalar(n)?n.value:n)??void 0}has(e){return!!Xt(this.items,
e)}set(e,s){this.add(new ur.Pair(e,s),!0)}toJSON(e,s,r){let n=r?new r:s?.mapAsMap?new Map:{};s?.onCreate&&s.onCreate(n);for(let i of this.items)oh.addPairToJSMap(s,n,i);return n}toString(e,s,r){if(!e)
return JSON.stringify(this);for(let n of this.items)if(!Ne.isPair(n))throw new Error(`Map items must all be pairs; found ${JSON.stringify(n)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&
(e=Object.assign({},e,{allNullValues:!0})),ih.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:r,onComment:s})}};ti.YAMLMap=ei;ti.findPair=
Xt});var gt=x(_c=>{"use strict";var lh=P(),Rc=Pe(),fh={collection:"map",default:!0,nodeClass:Rc.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(t,e){return lh.isMap(t)||e("Expected a mapping for this tag"),t},
createNode:(t,e,s)=>Rc.YAMLMap.from(t,e,s)};_c.map=fh});var Ie=x(jc=>{"use strict";var uh=Vt(),ph=Zn(),mh=zs(),mr=P(),hh=R(),dh=ke(),si=class extends mh.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(mr.SEQ,e),this.items=
[]}add(e){this.items.push(e)}delete(e){let s=pr(e);return typeof s!="number"?!1:this.items.splice(s,1).length>0}get(e,s){let r=pr(e);if(typeof r!="number")return;let n=this.items[r];return!s&&mr.isScalar(
n)?n.value:n}has(e){let s=pr(e);return typeof s=="number"&&s<this.items.length}set(e,s){let r=pr(e);if(typeof r!="number")throw new Error(`Expected a valid index, not ${e}.`);let n=this.items[r];mr.isScalar(
n)&&hh.isScalarValue(s)?n.value=s:this.items[r]=s}toJSON(e,s){let r=[];s?.onCreate&&s.onCreate(r);let n=0;for(let i of this.items)r.push(dh.toJS(i,String(n++),s));return r}toString(e,s,r){return e?ph.
stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:r,onComment:s}):JSON.stringify(this)}static from(e,s,r){let{replacer:n}=r,i=new this(
e);if(s&&Symbol.iterator in Object(s)){let o=0;for(let c of s){if(typeof n=="function"){let a=s instanceof Set?c:String(o++);c=n.call(s,a,c)}i.items.push(uh.createNode(c,void 0,r))}}return i}};function pr(t){
let e=mr.isScalar(t)?t.value:t;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}jc.YAMLSeq=si});var yt=x(Fc=>{"use strict";var gh=P(),Dc=Ie(),yh={collection:"seq",default:!0,nodeClass:Dc.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(t,e){return gh.isSeq(t)||e("Expected a sequence for this tag"),t},
createNode:(t,e,s)=>Dc.YAMLSeq.from(t,e,s)};Fc.seq=yh});var Zt=x(Bc=>{"use strict";var bh=Gt(),wh={identify:t=>typeof t=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify(t,e,s,r){return e=Object.assign({actualString:!0},e),bh.stringifyString(
t,e,s,r)}};Bc.string=wh});var hr=x(Uc=>{"use strict";var Hc=R(),Kc={identify:t=>t==null,createNode:()=>new Hc.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Hc.Scalar(null),stringify:({
source:t},e)=>typeof t=="string"&&Kc.test.test(t)?t:e.options.nullStr};Uc.nullTag=Kc});var ri=x(Yc=>{"use strict";var Sh=R(),Vc={identify:t=>typeof t=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:t=>new Sh.Scalar(t[0]==="t"||t[0]==="\
T"),stringify({source:t,value:e},s){if(t&&Vc.test.test(t)){let r=t[0]==="t"||t[0]==="T";if(e===r)return t}return e?s.options.trueStr:s.options.falseStr}};Yc.boolTag=Vc});var bt=x(Jc=>{"use strict";function vh({format:t,minFractionDigits:e,tag:s,value:r}){if(typeof r=="bigint")return String(r);let n=typeof r=="number"?r:Number(r);if(!isFinite(n))return isNaN(n)?".nan":
n<0?"-.inf":".inf";let i=Object.is(r,-0)?"-0":JSON.stringify(r);if(!t&&e&&(!s||s==="tag:yaml.org,2002:float")&&/^-?\d/.test(i)&&!i.includes("e")){let o=i.indexOf(".");o<0&&(o=i.length,i+=".");let c=e-
(i.length-o-1);for(;c-- >0;)i+="0"}return i}Jc.stringifyNumber=vh});var ii=x(dr=>{"use strict";var xh=R(),ni=bt(),Oh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:t=>t.slice(-3).toLowerCase()===
"nan"?NaN:t[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:ni.stringifyNumber},kh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:t=>parseFloat(t),stringify(t){let e=Number(t.value);return isFinite(e)?e.toExponential():ni.stringifyNumber(t)}},Th={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(t){let e=new xh.Scalar(parseFloat(t)),s=t.indexOf(".");return s!==-1&&t[t.length-1]==="0"&&(e.minFractionDigits=t.length-s-1),e},stringify:ni.stringifyNumber};dr.float=Th;dr.floatExp=kh;dr.floatNaN=
Oh});var ai=x(yr=>{"use strict";var Wc=bt(),gr=t=>typeof t=="bigint"||Number.isInteger(t),oi=(t,e,s,{intAsBigInt:r})=>r?BigInt(t):parseInt(t.substring(e),s);function Gc(t,e,s){let{value:r}=t;return gr(r)&&
r>=0?s+r.toString(e):Wc.stringifyNumber(t)}var $h={identify:t=>gr(t)&&t>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(t,e,s)=>oi(t,2,8,s),stringify:t=>Gc(t,8,"0o")},
Eh={identify:gr,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(t,e,s)=>oi(t,0,10,s),stringify:Wc.stringifyNumber},Ah={identify:t=>gr(t)&&t>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(t,e,s)=>oi(t,2,16,s),stringify:t=>Gc(t,16,"0x")};yr.int=Eh;yr.intHex=Ah;yr.intOct=$h});var Qc=x(zc=>{"use strict";var Nh=gt(),Ph=hr(),Ih=yt(),Ch=Zt(),Mh=ri(),ci=ii(),li=ai(),qh=[Nh.map,Ih.seq,Ch.string,Ph.nullTag,Mh.boolTag,li.intOct,li.int,li.intHex,ci.floatNaN,ci.floatExp,ci.float];zc.
schema=qh});var el=x(Zc=>{"use strict";var Lh=R(),Rh=gt(),_h=yt();function Xc(t){return typeof t=="bigint"||Number.isInteger(t)}var br=({value:t})=>JSON.stringify(t),jh=[{identify:t=>typeof t=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify:br},{identify:t=>t==null,createNode:()=>new Lh.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:br},{identify:t=>typeof t==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:t=>t==="true",stringify:br},{identify:Xc,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(t,e,{
intAsBigInt:s})=>s?BigInt(t):parseInt(t,10),stringify:({value:t})=>Xc(t)?t.toString():JSON.stringify(t)},{identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:t=>parseFloat(t),stringify:br}],Dh={default:!0,tag:"",test:/^/,resolve(t,e){return e(`Unresolved plain scalar ${JSON.stringify(t)}`),t}},Fh=[Rh.map,_h.seq].concat(jh,Dh);Zc.schema=Fh});var ui=x(tl=>{"use strict";var es=Os("buffer"),fi=R(),Bh=Gt(),Hh={identify:t=>t instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(t,e){if(typeof es.Buffer=="function")return es.Buffer.
from(t,"base64");if(typeof atob=="function"){let s=atob(t.replace(/[\n\r]/g,"")),r=new Uint8Array(s.length);for(let n=0;n<s.length;++n)r[n]=s.charCodeAt(n);return r}else return e("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),t},stringify({comment:t,type:e,value:s},r,n,i){if(!s)return"";let o=s,c;if(typeof es.Buffer=="function")c=o instanceof es.Buffer?
o.toString("base64"):es.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let a="";for(let l=0;l<o.length;++l)a+=String.fromCharCode(o[l]);c=btoa(a)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=fi.Scalar.BLOCK_LITERAL),e!==fi.Scalar.QUOTE_DOUBLE){let a=Math.max(r.options.lineWidth-r.indent.length,r.
options.minContentWidth),l=Math.ceil(c.length/a),f=new Array(l);for(let u=0,p=0;u<l;++u,p+=a)f[u]=c.substr(p,a);c=f.join(e===fi.Scalar.BLOCK_LITERAL?`
`:" ")}return Bh.stringifyString({comment:t,type:e,value:c},r,n,i)}};tl.binary=Hh});var vr=x(Sr=>{"use strict";var wr=P(),pi=Ae(),Kh=R(),Uh=Ie();function sl(t,e){if(wr.isSeq(t))for(let s=0;s<t.items.length;++s){let r=t.items[s];if(!wr.isPair(r)){if(wr.isMap(r)){r.items.length>1&&e("E\
ach pair must have its own sequence indicator");let n=r.items[0]||new pi.Pair(new Kh.Scalar(null));if(r.commentBefore&&(n.key.commentBefore=n.key.commentBefore?`${r.commentBefore}
${n.key.commentBefore}`:r.commentBefore),r.comment){let i=n.value??n.key;i.comment=i.comment?`${r.comment}
${i.comment}`:r.comment}r=n}t.items[s]=wr.isPair(r)?r:new pi.Pair(r)}}else e("Expected a sequence for this tag");return t}function rl(t,e,s){let{replacer:r}=s,n=new Uh.YAMLSeq(t);n.tag="tag:yaml.org,2\
002:pairs";let i=0;if(e&&Symbol.iterator in Object(e))for(let o of e){typeof r=="function"&&(o=r.call(e,String(i++),o));let c,a;if(Array.isArray(o))if(o.length===2)c=o[0],a=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let l=Object.keys(o);if(l.length===1)c=l[0],a=o[c];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else
c=o;n.items.push(pi.createPair(c,a,s))}return n}var Vh={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:sl,createNode:rl};Sr.createPairs=rl;Sr.pairs=Vh;Sr.resolvePairs=sl});var di=x(hi=>{"use strict";var nl=P(),mi=ke(),ts=Pe(),Yh=Ie(),il=vr(),Be=class t extends Yh.YAMLSeq{constructor(){super(),this.add=ts.YAMLMap.prototype.add.bind(this),this.delete=ts.YAMLMap.prototype.
delete.bind(this),this.get=ts.YAMLMap.prototype.get.bind(this),this.has=ts.YAMLMap.prototype.has.bind(this),this.set=ts.YAMLMap.prototype.set.bind(this),this.tag=t.tag}toJSON(e,s){if(!s)return super.toJSON(
e);let r=new Map;s?.onCreate&&s.onCreate(r);for(let n of this.items){let i,o;if(nl.isPair(n)?(i=mi.toJS(n.key,"",s),o=mi.toJS(n.value,i,s)):i=mi.toJS(n,"",s),r.has(i))throw new Error("Ordered maps mus\
t not include duplicate keys");r.set(i,o)}return r}static from(e,s,r){let n=il.createPairs(e,s,r),i=new this;return i.items=n.items,i}};Be.tag="tag:yaml.org,2002:omap";var Jh={collection:"seq",identify:t=>t instanceof
Map,nodeClass:Be,default:!1,tag:"tag:yaml.org,2002:omap",resolve(t,e){let s=il.resolvePairs(t,e),r=[];for(let{key:n}of s.items)nl.isScalar(n)&&(r.includes(n.value)?e(`Ordered maps must not include dup\
licate keys: ${n.value}`):r.push(n.value));return Object.assign(new Be,s)},createNode:(t,e,s)=>Be.from(t,e,s)};hi.YAMLOMap=Be;hi.omap=Jh});var fl=x(gi=>{"use strict";var ol=R();function al({value:t,source:e},s){return e&&(t?cl:ll).test.test(e)?e:t?s.options.trueStr:s.options.falseStr}var cl={identify:t=>t===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new ol.Scalar(!0),stringify:al},ll={identify:t=>t===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new ol.Scalar(!1),stringify:al};gi.falseTag=ll;gi.trueTag=cl});var ul=x(xr=>{"use strict";var Wh=R(),yi=bt(),Gh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:t=>t.slice(-3).toLowerCase()===
"nan"?NaN:t[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:yi.stringifyNumber},zh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:t=>parseFloat(t.replace(/_/g,"")),stringify(t){let e=Number(t.value);return isFinite(e)?e.toExponential():yi.stringifyNumber(t)}},Qh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(t){let e=new Wh.Scalar(parseFloat(t.replace(/_/g,""))),s=t.indexOf(".");if(s!==-1){let r=t.substring(s+1).replace(/_/g,"");r[r.length-1]===
"0"&&(e.minFractionDigits=r.length)}return e},stringify:yi.stringifyNumber};xr.float=Qh;xr.floatExp=zh;xr.floatNaN=Gh});var ml=x(rs=>{"use strict";var pl=bt(),ss=t=>typeof t=="bigint"||Number.isInteger(t);function Or(t,e,s,{intAsBigInt:r}){let n=t[0];if((n==="-"||n==="+")&&(e+=1),t=t.substring(e).replace(/_/g,""),r){switch(s){case 2:
t=`0b${t}`;break;case 8:t=`0o${t}`;break;case 16:t=`0x${t}`;break}let o=BigInt(t);return n==="-"?BigInt(-1)*o:o}let i=parseInt(t,s);return n==="-"?-1*i:i}function bi(t,e,s){let{value:r}=t;if(ss(r)){let n=r.
toString(e);return r<0?"-"+s+n.substr(1):s+n}return pl.stringifyNumber(t)}var Xh={identify:ss,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(t,e,s)=>Or(t,2,2,s),stringify:t=>bi(
t,2,"0b")},Zh={identify:ss,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(t,e,s)=>Or(t,1,8,s),stringify:t=>bi(t,8,"0")},ed={identify:ss,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(t,e,s)=>Or(t,0,10,s),stringify:pl.stringifyNumber},td={identify:ss,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(t,e,s)=>Or(
t,2,16,s),stringify:t=>bi(t,16,"0x")};rs.int=ed;rs.intBin=Xh;rs.intHex=td;rs.intOct=Zh});var Si=x(wi=>{"use strict";var $r=P(),kr=Ae(),Tr=Pe(),He=class t extends Tr.YAMLMap{constructor(e){super(e),this.tag=t.tag}add(e){let s;$r.isPair(e)?s=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&
e.value===null?s=new kr.Pair(e.key,null):s=new kr.Pair(e,null),Tr.findPair(this.items,s.key)||this.items.push(s)}get(e,s){let r=Tr.findPair(this.items,e);return!s&&$r.isPair(r)?$r.isScalar(r.key)?r.key.
value:r.key:r}set(e,s){if(typeof s!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof s}`);let r=Tr.findPair(this.items,e);r&&!s?this.items.splice(this.
items.indexOf(r),1):!r&&s&&this.items.push(new kr.Pair(e))}toJSON(e,s){return super.toJSON(e,s,Set)}toString(e,s,r){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),s,r);throw new Error("Set items must all have null values")}static from(e,s,r){let{replacer:n}=r,i=new this(e);if(s&&Symbol.iterator in Object(s))for(let o of s)
typeof n=="function"&&(o=n.call(s,o,o)),i.items.push(kr.createPair(o,null,r));return i}};He.tag="tag:yaml.org,2002:set";var sd={collection:"map",identify:t=>t instanceof Set,nodeClass:He,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(t,e,s)=>He.from(t,e,s),resolve(t,e){if($r.isMap(t)){if(t.hasAllNullValues(!0))return Object.assign(new He,t);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return t}};wi.YAMLSet=He;wi.set=sd});var xi=x(Er=>{"use strict";var rd=bt();function vi(t,e){let s=t[0],r=s==="-"||s==="+"?t.substring(1):t,n=o=>e?BigInt(o):Number(o),i=r.replace(/_/g,"").split(":").reduce((o,c)=>o*n(60)+n(c),n(0));return s===
"-"?n(-1)*i:i}function hl(t){let{value:e}=t,s=o=>o;if(typeof e=="bigint")s=o=>BigInt(o);else if(isNaN(e)||!isFinite(e))return rd.stringifyNumber(t);let r="";e<0&&(r="-",e*=s(-1));let n=s(60),i=[e%n];return e<
60?i.unshift(0):(e=(e-i[0])/n,i.unshift(e%n),e>=60&&(e=(e-i[0])/n,i.unshift(e))),r+i.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var nd={identify:t=>typeof t=="bigint"||Number.
isInteger(t),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(t,e,{intAsBigInt:s})=>vi(t,s),stringify:hl},id={identify:t=>typeof t=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:t=>vi(t,!1),stringify:hl},dl={identify:t=>t instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(t){let e=t.match(
dl.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,s,r,n,i,o,c]=e.map(Number),a=e[7]?Number((e[7]+"00").substr(1,3)):0,l=Date.UTC(s,r-1,n,i||0,o||0,c||0,a),f=e[8];
if(f&&f!=="Z"){let u=vi(f,!1);Math.abs(u)<30&&(u*=60),l-=6e4*u}return new Date(l)},stringify:({value:t})=>t?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};Er.floatTime=id;Er.intTime=nd;Er.timestamp=
dl});var bl=x(yl=>{"use strict";var od=gt(),ad=hr(),cd=yt(),ld=Zt(),fd=ui(),gl=fl(),Oi=ul(),Ar=ml(),ud=or(),pd=di(),md=vr(),hd=Si(),ki=xi(),dd=[od.map,cd.seq,ld.string,ad.nullTag,gl.trueTag,gl.falseTag,Ar.
intBin,Ar.intOct,Ar.int,Ar.intHex,Oi.floatNaN,Oi.floatExp,Oi.float,fd.binary,ud.merge,pd.omap,md.pairs,hd.set,ki.intTime,ki.floatTime,ki.timestamp];yl.schema=dd});var Al=x(Ei=>{"use strict";var xl=gt(),gd=hr(),Ol=yt(),yd=Zt(),bd=ri(),Ti=ii(),$i=ai(),wd=Qc(),Sd=el(),kl=ui(),ns=or(),Tl=di(),$l=vr(),wl=bl(),El=Si(),Nr=xi(),Sl=new Map([["core",wd.schema],["failsafe",
[xl.map,Ol.seq,yd.string]],["json",Sd.schema],["yaml11",wl.schema],["yaml-1.1",wl.schema]]),vl={binary:kl.binary,bool:bd.boolTag,float:Ti.float,floatExp:Ti.floatExp,floatNaN:Ti.floatNaN,floatTime:Nr.floatTime,
int:$i.int,intHex:$i.intHex,intOct:$i.intOct,intTime:Nr.intTime,map:xl.map,merge:ns.merge,null:gd.nullTag,omap:Tl.omap,pairs:$l.pairs,seq:Ol.seq,set:El.set,timestamp:Nr.timestamp},vd={"tag:yaml.org,20\
02:binary":kl.binary,"tag:yaml.org,2002:merge":ns.merge,"tag:yaml.org,2002:omap":Tl.omap,"tag:yaml.org,2002:pairs":$l.pairs,"tag:yaml.org,2002:set":El.set,"tag:yaml.org,2002:timestamp":Nr.timestamp};function xd(t,e,s){
let r=Sl.get(e);if(r&&!t)return s&&!r.includes(ns.merge)?r.concat(ns.merge):r.slice();let n=r;if(!n)if(Array.isArray(t))n=[];else{let i=Array.from(Sl.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${i} or define customTags array`)}if(Array.isArray(t))for(let i of t)n=n.concat(i);else typeof t=="function"&&(n=t(n.slice()));return s&&
(n=n.concat(ns.merge)),n.reduce((i,o)=>{let c=typeof o=="string"?vl[o]:o;if(!c){let a=JSON.stringify(o),l=Object.keys(vl).map(f=>JSON.stringify(f)).join(", ");throw new Error(`Unknown custom tag ${a};\
 use one of ${l}`)}return i.includes(c)||i.push(c),i},[])}Ei.coreKnownTags=vd;Ei.getTags=xd});var Pi=x(Nl=>{"use strict";var Ai=P(),Od=gt(),kd=yt(),Td=Zt(),Pr=Al(),$d=(t,e)=>t.key<e.key?-1:t.key>e.key?1:0,Ni=class t{constructor({compat:e,customTags:s,merge:r,resolveKnownTags:n,schema:i,sortMapEntries:o,
toStringDefaults:c}){this.compat=Array.isArray(e)?Pr.getTags(e,"compat"):e?Pr.getTags(null,e):null,this.name=typeof i=="string"&&i||"core",this.knownTags=n?Pr.coreKnownTags:{},this.tags=Pr.getTags(s,this.
name,r),this.toStringOptions=c??null,Object.defineProperty(this,Ai.MAP,{value:Od.map}),Object.defineProperty(this,Ai.SCALAR,{value:Td.string}),Object.defineProperty(this,Ai.SEQ,{value:kd.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?$d:null}clone(){let e=Object.create(t.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};Nl.Schema=Ni});var Il=x(Pl=>{"use strict";var Ed=P(),Ii=zt(),is=Yt();function Ad(t,e){let s=[],r=e.directives===!0;if(e.directives!==!1&&t.directives){let a=t.directives.toString(t);a?(s.push(a),r=!0):t.directives.docStart&&
(r=!0)}r&&s.push("---");let n=Ii.createStringifyContext(t,e),{commentString:i}=n.options;if(t.commentBefore){s.length!==1&&s.unshift("");let a=i(t.commentBefore);s.unshift(is.indentComment(a,""))}let o=!1,
c=null;if(t.contents){if(Ed.isNode(t.contents)){if(t.contents.spaceBefore&&r&&s.push(""),t.contents.commentBefore){let f=i(t.contents.commentBefore);s.push(is.indentComment(f,""))}n.forceBlockIndent=!!t.
comment,c=t.contents.comment}let a=c?void 0:()=>o=!0,l=Ii.stringify(t.contents,n,()=>c=null,a);c&&(l+=is.lineComment(l,"",i(c))),(l[0]==="|"||l[0]===">")&&s[s.length-1]==="---"?s[s.length-1]=`--- ${l}`:
s.push(l)}else s.push(Ii.stringify(t.contents,n));if(t.directives?.docEnd)if(t.comment){let a=i(t.comment);a.includes(`
`)?(s.push("..."),s.push(is.indentComment(a,""))):s.push(`... ${a}`)}else s.push("...");else{let a=t.comment;a&&o&&(a=a.replace(/^\n+/,"")),a&&((!o||c)&&s[s.length-1]!==""&&s.push(""),s.push(is.indentComment(
i(a),"")))}return s.join(`
`)+`
`}Pl.stringifyDocument=Ad});var os=x(Cl=>{"use strict";var Nd=Ut(),wt=zs(),X=P(),Pd=Ae(),Id=ke(),Cd=Pi(),Md=Il(),Ci=Ys(),qd=Rn(),Ld=Vt(),Mi=Ln(),qi=class t{constructor(e,s,r){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,X.NODE_TYPE,{value:X.DOC});let n=null;typeof s=="function"||Array.isArray(s)?n=s:r===void 0&&s&&(r=s,s=void 0);let i=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},r);this.options=i;let{version:o}=i;r?._directives?(this.directives=r._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new Mi.Directives({version:o}),this.setSchema(o,r),this.contents=e===void 0?null:this.createNode(e,n,r)}clone(){let e=Object.create(t.prototype,
{[X.NODE_TYPE]:{value:X.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=X.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){St(this.contents)&&this.contents.add(e)}addIn(e,s){St(this.contents)&&this.contents.addIn(e,s)}createAlias(e,s){if(!e.anchor){let r=Ci.anchorNames(this);e.anchor=!s||r.has(s)?Ci.findNewAnchor(
s||"a",r):s}return new Nd.Alias(e.anchor)}createNode(e,s,r){let n;if(typeof s=="function")e=s.call({"":e},"",e),n=s;else if(Array.isArray(s)){let d=b=>typeof b=="number"||b instanceof String||b instanceof
Number,y=s.filter(d).map(String);y.length>0&&(s=s.concat(y)),n=s}else r===void 0&&s&&(r=s,s=void 0);let{aliasDuplicateObjects:i,anchorPrefix:o,flow:c,keepUndefined:a,onTagObj:l,tag:f}=r??{},{onAnchor:u,
setAnchors:p,sourceObjects:h}=Ci.createNodeAnchors(this,o||"a"),g={aliasDuplicateObjects:i??!0,keepUndefined:a??!1,onAnchor:u,onTagObj:l,replacer:n,schema:this.schema,sourceObjects:h},m=Ld.createNode(
e,f,g);return c&&X.isCollection(m)&&(m.flow=!0),p(),m}createPair(e,s,r={}){let n=this.createNode(e,null,r),i=this.createNode(s,null,r);return new Pd.Pair(n,i)}delete(e){return St(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return wt.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):St(this.contents)?this.contents.deleteIn(e):!1}get(e,s){return X.isCollection(this.contents)?this.contents.
get(e,s):void 0}getIn(e,s){return wt.isEmptyPath(e)?!s&&X.isScalar(this.contents)?this.contents.value:this.contents:X.isCollection(this.contents)?this.contents.getIn(e,s):void 0}has(e){return X.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return wt.isEmptyPath(e)?this.contents!==void 0:X.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,s){this.contents==null?this.contents=wt.collectionFromPath(
this.schema,[e],s):St(this.contents)&&this.contents.set(e,s)}setIn(e,s){wt.isEmptyPath(e)?this.contents=s:this.contents==null?this.contents=wt.collectionFromPath(this.schema,Array.from(e),s):St(this.contents)&&
this.contents.setIn(e,s)}setSchema(e,s={}){typeof e=="number"&&(e=String(e));let r;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Mi.Directives({version:"1.\
1"}),r={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new Mi.Directives({version:e}),r={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,r=null;break;default:{let n=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${n}`)}}if(s.schema instanceof
Object)this.schema=s.schema;else if(r)this.schema=new Cd.Schema(Object.assign(r,s));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:s,mapAsMap:r,
maxAliasCount:n,onAnchor:i,reviver:o}={}){let c={anchors:new Map,doc:this,keep:!e,mapAsMap:r===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},a=Id.toJS(this.contents,s??"",c);if(typeof i==
"function")for(let{count:l,res:f}of c.anchors.values())i(f,l);return typeof o=="function"?qd.applyReviver(o,{"":a},"",a):a}toJSON(e,s){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:s})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let s=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${s}`)}return Md.stringifyDocument(this,e)}};function St(t){if(X.isCollection(t))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}Cl.Document=qi});var ls=x(cs=>{"use strict";var as=class extends Error{constructor(e,s,r,n){super(),this.name=e,this.code=r,this.message=n,this.pos=s}},Li=class extends as{constructor(e,s,r){super("YAMLParseError",e,s,
r)}},Ri=class extends as{constructor(e,s,r){super("YAMLWarning",e,s,r)}},Rd=(t,e)=>s=>{if(s.pos[0]===-1)return;s.linePos=s.pos.map(c=>e.linePos(c));let{line:r,col:n}=s.linePos[0];s.message+=` at line ${r}\
, column ${n}`;let i=n-1,o=t.substring(e.lineStarts[r-1],e.lineStarts[r]).replace(/[\n\r]+$/,"");if(i>=60&&o.length>80){let c=Math.min(i-39,o.length-79);o="\u2026"+o.substring(c),i-=c-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),r>1&&/^ *$/.test(o.substring(0,i))){let c=t.substring(e.lineStarts[r-2],e.lineStarts[r-1]);c.length>80&&(c=c.substring(0,79)+`\u2026
`),o=c+o}if(/[^ ]/.test(o)){let c=1,a=s.linePos[1];a?.line===r&&a.col>n&&(c=Math.max(1,Math.min(a.col-n,80-i)));let l=" ".repeat(i)+"^".repeat(c);s.message+=`:

${o}
${l}
`}};cs.YAMLError=as;cs.YAMLParseError=Li;cs.YAMLWarning=Ri;cs.prettifyError=Rd});var fs=x(Ml=>{"use strict";function _d(t,{flow:e,indicator:s,next:r,offset:n,onError:i,parentIndent:o,startOnNewline:c}){let a=!1,l=c,f=c,u="",p="",h=!1,g=!1,m=null,d=null,y=null,b=null,S=null,v=null,
T=null;for(let O of t)switch(g&&(O.type!=="space"&&O.type!=="newline"&&O.type!=="comma"&&i(O.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),m&&(l&&
O.type!=="comment"&&O.type!=="newline"&&i(m,"TAB_AS_INDENT","Tabs are not allowed as indentation"),m=null),O.type){case"space":!e&&(s!=="doc-start"||r?.type!=="flow-collection")&&O.source.includes("	")&&
(m=O),f=!0;break;case"comment":{f||i(O,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let M=O.source.substring(1)||" ";u?u+=p+M:u=M,p="",l=!1;break}case"newli\
ne":l?u?u+=O.source:(!v||s!=="seq-item-ind")&&(a=!0):p+=O.source,l=!0,h=!0,(d||y)&&(b=O),f=!0;break;case"anchor":d&&i(O,"MULTIPLE_ANCHORS","A node can have at most one anchor"),O.source.endsWith(":")&&
i(O.offset+O.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),d=O,T??(T=O.offset),l=!1,f=!1,g=!0;break;case"tag":{y&&i(O,"MULTIPLE_TAGS","A node can have at most one tag"),y=O,T??(T=O.
offset),l=!1,f=!1,g=!0;break}case s:(d||y)&&i(O,"BAD_PROP_ORDER",`Anchors and tags must be after the ${O.source} indicator`),v&&i(O,"UNEXPECTED_TOKEN",`Unexpected ${O.source} in ${e??"collection"}`),v=
O,l=s==="seq-item-ind"||s==="explicit-key-ind",f=!1;break;case"comma":if(e){S&&i(O,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),S=O,l=!1,f=!1;break}default:i(O,"UNEXPECTED_TOKEN",`Unexpected ${O.type} t\
oken`),l=!1,f=!1}let $=t[t.length-1],I=$?$.offset+$.source.length:n;return g&&r&&r.type!=="space"&&r.type!=="newline"&&r.type!=="comma"&&(r.type!=="scalar"||r.source!=="")&&i(r.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),m&&(l&&m.indent<=o||r?.type==="block-map"||r?.type==="block-seq")&&i(m,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:S,
found:v,spaceBefore:a,comment:u,hasNewline:h,anchor:d,tag:y,newlineAfterProp:b,end:I,start:T??I}}Ml.resolveProps=_d});var Ir=x(ql=>{"use strict";function _i(t){if(!t)return null;switch(t.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(t.source.includes(`
`))return!0;if(t.end){for(let e of t.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of t.items){for(let s of e.start)if(s.type==="newline")return!0;if(e.sep){for(let s of e.
sep)if(s.type==="newline")return!0}if(_i(e.key)||_i(e.value))return!0}return!1;default:return!0}}ql.containsNewline=_i});var ji=x(Ll=>{"use strict";var jd=Ir();function Dd(t,e,s){if(e?.type==="flow-collection"){let r=e.end[0];r.indent===t&&(r.source==="]"||r.source==="}")&&jd.containsNewline(e)&&s(r,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}Ll.flowIndentCheck=Dd});var Di=x(_l=>{"use strict";var Rl=P();function Fd(t,e,s){let{uniqueKeys:r}=t.options;if(r===!1)return!1;let n=typeof r=="function"?r:(i,o)=>i===o||Rl.isScalar(i)&&Rl.isScalar(o)&&i.value===o.value;return e.
some(i=>n(i.key,s))}_l.mapIncludes=Fd});var Kl=x(Hl=>{"use strict";var jl=Ae(),Bd=Pe(),Dl=fs(),Hd=Ir(),Fl=ji(),Kd=Di(),Bl="All mapping items must start at the same column";function Ud({composeNode:t,composeEmptyNode:e},s,r,n,i){let o=i?.nodeClass??
Bd.YAMLMap,c=new o(s.schema);s.atRoot&&(s.atRoot=!1);let a=r.offset,l=null;for(let f of r.items){let{start:u,key:p,sep:h,value:g}=f,m=Dl.resolveProps(u,{indicator:"explicit-key-ind",next:p??h?.[0],offset:a,
onError:n,parentIndent:r.indent,startOnNewline:!0}),d=!m.found;if(d){if(p&&(p.type==="block-seq"?n(a,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.
indent!==r.indent&&n(a,"BAD_INDENT",Bl)),!m.anchor&&!m.tag&&!h){l=m.end,m.comment&&(c.comment?c.comment+=`
`+m.comment:c.comment=m.comment);continue}(m.newlineAfterProp||Hd.containsNewline(p))&&n(p??u[u.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else m.found?.indent!==r.
indent&&n(a,"BAD_INDENT",Bl);s.atKey=!0;let y=m.end,b=p?t(s,p,m,n):e(s,y,u,null,m,n);s.schema.compat&&Fl.flowIndentCheck(r.indent,p,n),s.atKey=!1,Kd.mapIncludes(s,c.items,b)&&n(y,"DUPLICATE_KEY","Map \
keys must be unique");let S=Dl.resolveProps(h??[],{indicator:"map-value-ind",next:g,offset:b.range[2],onError:n,parentIndent:r.indent,startOnNewline:!p||p.type==="block-scalar"});if(a=S.end,S.found){d&&
(g?.type==="block-map"&&!S.hasNewline&&n(a,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),s.options.strict&&m.start<S.found.offset-1024&&n(b.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let v=g?t(s,g,S,n):e(s,a,h,null,S,n);s.schema.compat&&Fl.flowIndentCheck(r.indent,g,n),a=v.range[2];let T=new jl.
Pair(b,v);s.options.keepSourceTokens&&(T.srcToken=f),c.items.push(T)}else{d&&n(b.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),S.comment&&(b.comment?b.comment+=`
`+S.comment:b.comment=S.comment);let v=new jl.Pair(b);s.options.keepSourceTokens&&(v.srcToken=f),c.items.push(v)}}return l&&l<a&&n(l,"IMPOSSIBLE","Map comment with trailing content"),c.range=[r.offset,
a,l??a],c}Hl.resolveBlockMap=Ud});var Vl=x(Ul=>{"use strict";var Vd=Ie(),Yd=fs(),Jd=ji();function Wd({composeNode:t,composeEmptyNode:e},s,r,n,i){let o=i?.nodeClass??Vd.YAMLSeq,c=new o(s.schema);s.atRoot&&(s.atRoot=!1),s.atKey&&(s.atKey=
!1);let a=r.offset,l=null;for(let{start:f,value:u}of r.items){let p=Yd.resolveProps(f,{indicator:"seq-item-ind",next:u,offset:a,onError:n,parentIndent:r.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||u)u?.type==="block-seq"?n(p.end,"BAD_INDENT","All sequence items must start at the same column"):n(a,"MISSING_CHAR","Sequence item without - indicator");else{l=p.end,p.comment&&(c.comment=p.comment);
continue}let h=u?t(s,u,p,n):e(s,p.end,f,null,p,n);s.schema.compat&&Jd.flowIndentCheck(r.indent,u,n),a=h.range[2],c.items.push(h)}return c.range=[r.offset,a,l??a],c}Ul.resolveBlockSeq=Wd});var vt=x(Yl=>{"use strict";function Gd(t,e,s,r){let n="";if(t){let i=!1,o="";for(let c of t){let{source:a,type:l}=c;switch(l){case"space":i=!0;break;case"comment":{s&&!i&&r(c,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let f=a.substring(1)||" ";n?n+=o+f:n=f,o="";break}case"newline":n&&(o+=a),i=!0;break;default:r(c,"UNEXPECTED_TOKEN",`Unexpected ${l} at \
node end`)}e+=a.length}}return{comment:n,offset:e}}Yl.resolveEnd=Gd});var zl=x(Gl=>{"use strict";var zd=P(),Qd=Ae(),Jl=Pe(),Xd=Ie(),Zd=vt(),Wl=fs(),eg=Ir(),tg=Di(),Fi="Block collections are not allowed within flow collections",Bi=t=>t&&(t.type==="block-map"||t.type==="b\
lock-seq");function sg({composeNode:t,composeEmptyNode:e},s,r,n,i){let o=r.start.source==="{",c=o?"flow map":"flow sequence",a=i?.nodeClass??(o?Jl.YAMLMap:Xd.YAMLSeq),l=new a(s.schema);l.flow=!0;let f=s.
atRoot;f&&(s.atRoot=!1),s.atKey&&(s.atKey=!1);let u=r.offset+r.start.source.length;for(let d=0;d<r.items.length;++d){let y=r.items[d],{start:b,key:S,sep:v,value:T}=y,$=Wl.resolveProps(b,{flow:c,indicator:"\
explicit-key-ind",next:S??v?.[0],offset:u,onError:n,parentIndent:r.indent,startOnNewline:!1});if(!$.found){if(!$.anchor&&!$.tag&&!v&&!T){d===0&&$.comma?n($.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`):
d<r.items.length-1&&n($.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${c}`),$.comment&&(l.comment?l.comment+=`
`+$.comment:l.comment=$.comment),u=$.end;continue}!o&&s.options.strict&&eg.containsNewline(S)&&n(S,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(d===0)
$.comma&&n($.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`);else if($.comma||n($.start,"MISSING_CHAR",`Missing , between ${c} items`),$.comment){let I="";e:for(let O of b)switch(O.type){case"comma":case"\
space":break;case"comment":I=O.source.substring(1);break e;default:break e}if(I){let O=l.items[l.items.length-1];zd.isPair(O)&&(O=O.value??O.key),O.comment?O.comment+=`
`+I:O.comment=I,$.comment=$.comment.substring(I.length+1)}}if(!o&&!v&&!$.found){let I=T?t(s,T,$,n):e(s,$.end,v,null,$,n);l.items.push(I),u=I.range[2],Bi(T)&&n(I.range,"BLOCK_IN_FLOW",Fi)}else{s.atKey=
!0;let I=$.end,O=S?t(s,S,$,n):e(s,I,b,null,$,n);Bi(S)&&n(O.range,"BLOCK_IN_FLOW",Fi),s.atKey=!1;let M=Wl.resolveProps(v??[],{flow:c,indicator:"map-value-ind",next:T,offset:O.range[2],onError:n,parentIndent:r.
indent,startOnNewline:!1});if(M.found){if(!o&&!$.found&&s.options.strict){if(v)for(let L of v){if(L===M.found)break;if(L.type==="newline"){n(L,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}$.start<M.found.offset-1024&&n(M.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
T&&("source"in T&&T.source?.[0]===":"?n(T,"MISSING_CHAR",`Missing space after : in ${c}`):n(M.start,"MISSING_CHAR",`Missing , or : between ${c} items`));let U=T?t(s,T,M,n):M.found?e(s,M.end,v,null,M,n):
null;U?Bi(T)&&n(U.range,"BLOCK_IN_FLOW",Fi):M.comment&&(O.comment?O.comment+=`
`+M.comment:O.comment=M.comment);let de=new Qd.Pair(O,U);if(s.options.keepSourceTokens&&(de.srcToken=y),o){let L=l;tg.mapIncludes(s,L.items,O)&&n(I,"DUPLICATE_KEY","Map keys must be unique"),L.items.push(
de)}else{let L=new Jl.YAMLMap(s.schema);L.flow=!0,L.items.push(de);let Ro=(U??O).range;L.range=[O.range[0],Ro[1],Ro[2]],l.items.push(L)}u=U?U.range[2]:M.end}}let p=o?"}":"]",[h,...g]=r.end,m=u;if(h?.source===
p)m=h.offset+h.source.length;else{let d=c[0].toUpperCase()+c.substring(1),y=f?`${d} must end with a ${p}`:`${d} in block collection must be sufficiently indented and end with a ${p}`;n(u,f?"MISSING_CH\
AR":"BAD_INDENT",y),h&&h.source.length!==1&&g.unshift(h)}if(g.length>0){let d=Zd.resolveEnd(g,m,s.options.strict,n);d.comment&&(l.comment?l.comment+=`
`+d.comment:l.comment=d.comment),l.range=[r.offset,m,d.offset]}else l.range=[r.offset,m,m];return l}Gl.resolveFlowCollection=sg});var Xl=x(Ql=>{"use strict";var rg=P(),ng=R(),ig=Pe(),og=Ie(),ag=Kl(),cg=Vl(),lg=zl();function Hi(t,e,s,r,n,i){let o=s.type==="block-map"?ag.resolveBlockMap(t,e,s,r,i):s.type==="block-seq"?cg.resolveBlockSeq(
t,e,s,r,i):lg.resolveFlowCollection(t,e,s,r,i),c=o.constructor;return n==="!"||n===c.tagName?(o.tag=c.tagName,o):(n&&(o.tag=n),o)}function fg(t,e,s,r,n){let i=r.tag,o=i?e.directives.tagName(i.source,p=>n(
i,"TAG_RESOLVE_FAILED",p)):null;if(s.type==="block-seq"){let{anchor:p,newlineAfterProp:h}=r,g=p&&i?p.offset>i.offset?p:i:p??i;g&&(!h||h.offset<g.offset)&&n(g,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let c=s.type==="block-map"?"map":s.type==="block-seq"?"seq":s.start.source==="{"?"map":"seq";if(!i||!o||o==="!"||o===ig.YAMLMap.tagName&&c==="map"||o===og.YAMLSeq.tagName&&c==="seq")
return Hi(t,e,s,n,o);let a=e.schema.tags.find(p=>p.tag===o&&p.collection===c);if(!a){let p=e.schema.knownTags[o];if(p?.collection===c)e.schema.tags.push(Object.assign({},p,{default:!1})),a=p;else return p?
n(i,"BAD_COLLECTION_TYPE",`${p.tag} used for ${c} collection, but expects ${p.collection??"scalar"}`,!0):n(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Hi(t,e,s,n,o)}let l=Hi(t,e,s,n,o,a),f=a.resolve?.(
l,p=>n(i,"TAG_RESOLVE_FAILED",p),e.options)??l,u=rg.isNode(f)?f:new ng.Scalar(f);return u.range=l.range,u.tag=o,a?.format&&(u.format=a.format),u}Ql.composeCollection=fg});var Ui=x(Zl=>{"use strict";var Ki=R();function ug(t,e,s){let r=e.offset,n=pg(e,t.options.strict,s);if(!n)return{value:"",type:null,comment:"",range:[r,r,r]};let i=n.mode===">"?Ki.Scalar.BLOCK_FOLDED:Ki.
Scalar.BLOCK_LITERAL,o=e.source?mg(e.source):[],c=o.length;for(let m=o.length-1;m>=0;--m){let d=o[m][1];if(d===""||d==="\r")c=m;else break}if(c===0){let m=n.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",d=r+n.length;return e.source&&(d+=e.source.length),{value:m,type:i,comment:n.comment,range:[r,d,d]}}let a=e.indent+n.indent,l=e.offset+n.length,f=0;for(let m=0;m<c;++m){
let[d,y]=o[m];if(y===""||y==="\r")n.indent===0&&d.length>a&&(a=d.length);else{d.length<a&&s(l+d.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),n.indent===0&&(a=d.length),f=m,a===0&&!t.atRoot&&s(l,"BAD_INDENT","Block scalar values in collections must be indented");break}l+=d.length+y.length+1}for(let m=o.length-1;m>=c;--m)o[m][0].
length>a&&(c=m+1);let u="",p="",h=!1;for(let m=0;m<f;++m)u+=o[m][0].slice(a)+`
`;for(let m=f;m<c;++m){let[d,y]=o[m];l+=d.length+y.length+1;let b=y[y.length-1]==="\r";if(b&&(y=y.slice(0,-1)),y&&d.length<a){let v=`Block scalar lines must not be less indented than their ${n.indent?
"explicit indentation indicator":"first line"}`;s(l-y.length-(b?2:1),"BAD_INDENT",v),d=""}i===Ki.Scalar.BLOCK_LITERAL?(u+=p+d.slice(a)+y,p=`
`):d.length>a||y[0]==="	"?(p===" "?p=`
`:!h&&p===`
`&&(p=`

`),u+=p+d.slice(a)+y,p=`
`,h=!0):y===""?p===`
`?u+=`
`:p=`
`:(u+=p+y,p=" ",h=!1)}switch(n.chomp){case"-":break;case"+":for(let m=c;m<o.length;++m)u+=`
`+o[m][0].slice(a);u[u.length-1]!==`
`&&(u+=`
`);break;default:u+=`
`}let g=r+n.length+e.source.length;return{value:u,type:i,comment:n.comment,range:[r,g,g]}}function pg({offset:t,props:e},s,r){if(e[0].type!=="block-scalar-header")return r(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:n}=e[0],i=n[0],o=0,c="",a=-1;for(let p=1;p<n.length;++p){let h=n[p];if(!c&&(h==="-"||h==="+"))c=h;else{let g=Number(h);!o&&g?o=g:a===-1&&(a=t+p)}}a!==-1&&r(a,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${n}`);let l=!1,f="",u=n.length;for(let p=1;p<e.length;++p){let h=e[p];switch(h.type){case"space":l=!0;case"newline":u+=h.source.length;
break;case"comment":s&&!l&&r(h,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),u+=h.source.length,f=h.source.substring(1);break;case"error":r(h,"UNEXPECTED_TOK\
EN",h.message),u+=h.source.length;break;default:{let g=`Unexpected token in block scalar header: ${h.type}`;r(h,"UNEXPECTED_TOKEN",g);let m=h.source;m&&typeof m=="string"&&(u+=m.length)}}}return{mode:i,
indent:o,chomp:c,comment:f,length:u}}function mg(t){let e=t.split(/\n( *)/),s=e[0],r=s.match(/^( *)/),i=[r?.[1]?[r[1],s.slice(r[1].length)]:["",s]];for(let o=1;o<e.length;o+=2)i.push([e[o],e[o+1]]);return i}
Zl.resolveBlockScalar=ug});var Yi=x(tf=>{"use strict";var Vi=R(),hg=vt();function dg(t,e,s){let{offset:r,type:n,source:i,end:o}=t,c,a,l=(p,h,g)=>s(r+p,h,g);switch(n){case"scalar":c=Vi.Scalar.PLAIN,a=gg(i,l);break;case"single-qu\
oted-scalar":c=Vi.Scalar.QUOTE_SINGLE,a=yg(i,l);break;case"double-quoted-scalar":c=Vi.Scalar.QUOTE_DOUBLE,a=bg(i,l);break;default:return s(t,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${n}`),{value:"",type:null,comment:"",range:[r,r+i.length,r+i.length]}}let f=r+i.length,u=hg.resolveEnd(o,f,e,s);return{value:a,type:c,comment:u.comment,range:[r,f,u.offset]}}function gg(t,e){let s="";
switch(t[0]){case"	":s="a tab character";break;case",":s="flow indicator character ,";break;case"%":s="directive indicator character %";break;case"|":case">":{s=`block scalar indicator ${t[0]}`;break}case"\
@":case"`":{s=`reserved character ${t[0]}`;break}}return s&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${s}`),ef(t)}function yg(t,e){return(t[t.length-1]!=="'"||t.length===1)&&e(t.length,"M\
ISSING_CHAR","Missing closing 'quote"),ef(t.slice(1,-1)).replace(/''/g,"'")}function ef(t){let e=/(.*?)\r?\n/sy,s=e.exec(t);if(!s)return t;let r,n;try{r=new RegExp("(?<![ 	])[ 	]+$"),n=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{r=/[ \t]+$/,n=/^[ \t]+|[ \t]+$/g}let i=s[1].replace(r,""),o=" ",c=e.lastIndex;for(;s=e.exec(t);){let l=s[1].replace(n,"");l===""?o===`
`?i+=o:o=`
`:(i+=o+l,o=" "),c=e.lastIndex}let a=/[ \t]*(.*)/sy;return a.lastIndex=c,s=a.exec(t),i+o+(s?.[1]??"")}function bg(t,e){let s="";for(let r=1;r<t.length-1;++r){let n=t[r];if(!(n==="\r"&&t[r+1]===`
`))if(n===`
`){let{fold:i,offset:o}=wg(t,r);s+=i,r=o}else if(n==="\\"){let i=t[++r],o=Sg[i];if(o)s+=o;else if(i===`
`)for(i=t[r+1];i===" "||i==="	";)i=t[++r+1];else if(i==="\r"&&t[r+1]===`
`)for(i=t[++r+1];i===" "||i==="	";)i=t[++r+1];else if(i==="x"||i==="u"||i==="U"){let c=i==="x"?2:i==="u"?4:8;s+=vg(t,r+1,c,e),r+=c}else{let c=t.substr(r-1,2);e(r-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${c}`),s+=c}}else if(n===" "||n==="	"){let i=r,o=t[r+1];for(;o===" "||o==="	";)o=t[++r+1];o!==`
`&&!(o==="\r"&&t[r+2]===`
`)&&(s+=r>i?t.slice(i,r+1):n)}else s+=n}return(t[t.length-1]!=='"'||t.length===1)&&e(t.length,"MISSING_CHAR",'Missing closing "quote'),s}function wg(t,e){let s="",r=t[e+1];for(;(r===" "||r==="	"||r===
`
`||r==="\r")&&!(r==="\r"&&t[e+2]!==`
`);)r===`
`&&(s+=`
`),e+=1,r=t[e+1];return s||(s=" "),{fold:s,offset:e}}var Sg={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function vg(t,e,s,r){let n=t.substr(e,s),o=n.length===s&&/^[0-9a-fA-F]+$/.test(n)?parseInt(n,16):
NaN;try{return String.fromCodePoint(o)}catch{let c=t.substr(e-2,s+2);return r(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${c}`),c}}tf.resolveFlowScalar=dg});var nf=x(rf=>{"use strict";var Ke=P(),sf=R(),xg=Ui(),Og=Yi();function kg(t,e,s,r){let{value:n,type:i,comment:o,range:c}=e.type==="block-scalar"?xg.resolveBlockScalar(t,e,r):Og.resolveFlowScalar(e,t.options.
strict,r),a=s?t.directives.tagName(s.source,u=>r(s,"TAG_RESOLVE_FAILED",u)):null,l;t.options.stringKeys&&t.atKey?l=t.schema[Ke.SCALAR]:a?l=Tg(t.schema,n,a,s,r):e.type==="scalar"?l=$g(t,n,e,r):l=t.schema[Ke.
SCALAR];let f;try{let u=l.resolve(n,p=>r(s??e,"TAG_RESOLVE_FAILED",p),t.options);f=Ke.isScalar(u)?u:new sf.Scalar(u)}catch(u){let p=u instanceof Error?u.message:String(u);r(s??e,"TAG_RESOLVE_FAILED",p),
f=new sf.Scalar(n)}return f.range=c,f.source=n,i&&(f.type=i),a&&(f.tag=a),l.format&&(f.format=l.format),o&&(f.comment=o),f}function Tg(t,e,s,r,n){if(s==="!")return t[Ke.SCALAR];let i=[];for(let c of t.
tags)if(!c.collection&&c.tag===s)if(c.default&&c.test)i.push(c);else return c;for(let c of i)if(c.test?.test(e))return c;let o=t.knownTags[s];return o&&!o.collection?(t.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(n(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${s}`,s!=="tag:yaml.org,2002:str"),t[Ke.SCALAR])}function $g({atKey:t,directives:e,schema:s},r,n,i){let o=s.tags.find(c=>(c.default===!0||t&&
c.default==="key")&&c.test?.test(r))||s[Ke.SCALAR];if(s.compat){let c=s.compat.find(a=>a.default&&a.test?.test(r))??s[Ke.SCALAR];if(o.tag!==c.tag){let a=e.tagString(o.tag),l=e.tagString(c.tag),f=`Valu\
e may be parsed as either ${a} or ${l}`;i(n,"TAG_RESOLVE_FAILED",f,!0)}}return o}rf.composeScalar=kg});var af=x(of=>{"use strict";function Eg(t,e,s){if(e){s??(s=e.length);for(let r=s-1;r>=0;--r){let n=e[r];switch(n.type){case"space":case"comment":case"newline":t-=n.source.length;continue}for(n=e[++r];n?.
type==="space";)t+=n.source.length,n=e[++r];break}}return t}of.emptyScalarPosition=Eg});var ff=x(Wi=>{"use strict";var Ag=Ut(),Ng=P(),Pg=Xl(),cf=nf(),Ig=vt(),Cg=af(),Mg={composeNode:lf,composeEmptyNode:Ji};function lf(t,e,s,r){let n=t.atKey,{spaceBefore:i,comment:o,anchor:c,tag:a}=s,l,f=!0;
switch(e.type){case"alias":l=qg(t,e,r),(c||a)&&r(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":l=cf.composeScalar(t,e,a,r),c&&(l.anchor=c.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=Pg.composeCollection(Mg,t,e,s,r),c&&(l.anchor=c.source.substring(
1))}catch(u){let p=u instanceof Error?u.message:String(u);r(e,"RESOURCE_EXHAUSTION",p)}break;default:{let u=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;r(e,"UNEXPECTED_TOKEN",u),f=
!1}}return l??(l=Ji(t,e.offset,void 0,null,s,r)),c&&l.anchor===""&&r(c,"BAD_ALIAS","Anchor cannot be an empty string"),n&&t.options.stringKeys&&(!Ng.isScalar(l)||typeof l.value!="string"||l.tag&&l.tag!==
"tag:yaml.org,2002:str")&&r(a??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),i&&(l.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?l.comment=o:l.commentBefore=o),t.options.keepSourceTokens&&
f&&(l.srcToken=e),l}function Ji(t,e,s,r,{spaceBefore:n,comment:i,anchor:o,tag:c,end:a},l){let f={type:"scalar",offset:Cg.emptyScalarPosition(e,s,r),indent:-1,source:""},u=cf.composeScalar(t,f,c,l);return o&&
(u.anchor=o.source.substring(1),u.anchor===""&&l(o,"BAD_ALIAS","Anchor cannot be an empty string")),n&&(u.spaceBefore=!0),i&&(u.comment=i,u.range[2]=a),u}function qg({options:t},{offset:e,source:s,end:r},n){
let i=new Ag.Alias(s.substring(1));i.source===""&&n(e,"BAD_ALIAS","Alias cannot be an empty string"),i.source.endsWith(":")&&n(e+s.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+s.length,
c=Ig.resolveEnd(r,o,t.strict,n);return i.range=[e,o,c.offset],c.comment&&(i.comment=c.comment),i}Wi.composeEmptyNode=Ji;Wi.composeNode=lf});var mf=x(pf=>{"use strict";var Lg=os(),uf=ff(),Rg=vt(),_g=fs();function jg(t,e,{offset:s,start:r,value:n,end:i},o){let c=Object.assign({_directives:e},t),a=new Lg.Document(void 0,c),l={atKey:!1,atRoot:!0,
directives:a.directives,options:a.options,schema:a.schema},f=_g.resolveProps(r,{indicator:"doc-start",next:n??i?.[0],offset:s,onError:o,parentIndent:0,startOnNewline:!0});f.found&&(a.directives.docStart=
!0,n&&(n.type==="block-map"||n.type==="block-seq")&&!f.hasNewline&&o(f.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),a.contents=n?uf.composeNode(l,n,f,o):
uf.composeEmptyNode(l,f.end,r,null,f,o);let u=a.contents.range[2],p=Rg.resolveEnd(i,u,!1,o);return p.comment&&(a.comment=p.comment),a.range=[s,u,p.offset],a}pf.composeDoc=jg});var zi=x(gf=>{"use strict";var Dg=Os("process"),Fg=Ln(),Bg=os(),us=ls(),hf=P(),Hg=mf(),Kg=vt();function ps(t){if(typeof t=="number")return[t,t+1];if(Array.isArray(t))return t.length===2?t:[t[0],t[1]];
let{offset:e,source:s}=t;return[e,e+(typeof s=="string"?s.length:1)]}function df(t){let e="",s=!1,r=!1;for(let n=0;n<t.length;++n){let i=t[n];switch(i[0]){case"#":e+=(e===""?"":r?`

`:`
`)+(i.substring(1)||" "),s=!0,r=!1;break;case"%":t[n+1]?.[0]!=="#"&&(n+=1),s=!1;break;default:s||(r=!0),s=!1}}return{comment:e,afterEmptyLine:r}}var Gi=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(s,r,n,i)=>{let o=ps(s);i?this.warnings.push(new us.YAMLWarning(o,r,n)):this.errors.push(new us.YAMLParseError(o,r,n))},this.directives=
new Fg.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,s){let{comment:r,afterEmptyLine:n}=df(this.prelude);if(r){let i=e.contents;if(s)e.comment=e.comment?`${e.comment}
${r}`:r;else if(n||e.directives.docStart||!i)e.commentBefore=r;else if(hf.isCollection(i)&&!i.flow&&i.items.length>0){let o=i.items[0];hf.isPair(o)&&(o=o.key);let c=o.commentBefore;o.commentBefore=c?`${r}\

${c}`:r}else{let o=i.commentBefore;i.commentBefore=o?`${r}
${o}`:r}}if(s){for(let i=0;i<this.errors.length;++i)e.errors.push(this.errors[i]);for(let i=0;i<this.warnings.length;++i)e.warnings.push(this.warnings[i])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:df(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,s=!1,r=-1){for(let n of e)
yield*this.next(n);yield*this.end(s,r)}*next(e){switch(Dg.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(s,r,n)=>{let i=ps(e);i[0]+=s,this.onError(i,
"BAD_DIRECTIVE",r,n)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let s=Hg.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!s.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(s,!1),this.doc&&(yield this.doc),this.doc=s,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let s=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,r=new us.YAMLParseError(ps(e),"UNEXPECTED_TOKEN",s);
this.atDirectives||!this.doc?this.errors.push(r):this.doc.errors.push(r);break}case"doc-end":{if(!this.doc){let r="Unexpected doc-end without preceding document";this.errors.push(new us.YAMLParseError(
ps(e),"UNEXPECTED_TOKEN",r));break}this.doc.directives.docEnd=!0;let s=Kg.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),s.comment){let r=this.
doc.comment;this.doc.comment=r?`${r}
${s.comment}`:s.comment}this.doc.range[2]=s.offset;break}default:this.errors.push(new us.YAMLParseError(ps(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,s=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let r=Object.assign({_directives:this.directives},this.options),n=new Bg.Document(void 0,r);this.atDirectives&&this.onError(s,"MISSING_CHAR","Missi\
ng directives-end indicator line"),n.range=[0,s,s],this.decorate(n,!1),yield n}}};gf.Composer=Gi});var wf=x(Cr=>{"use strict";var Ug=Ui(),Vg=Yi(),Yg=ls(),yf=Gt();function Jg(t,e=!0,s){if(t){let r=(n,i,o)=>{let c=typeof n=="number"?n:Array.isArray(n)?n[0]:n.offset;if(s)s(c,i,o);else throw new Yg.YAMLParseError(
[c,c+1],i,o)};switch(t.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return Vg.resolveFlowScalar(t,e,r);case"block-scalar":return Ug.resolveBlockScalar({options:{strict:e}},
t,r)}}return null}function Wg(t,e){let{implicitKey:s=!1,indent:r,inFlow:n=!1,offset:i=-1,type:o="PLAIN"}=e,c=yf.stringifyString({type:o,value:t},{implicitKey:s,indent:r>0?" ".repeat(r):"",inFlow:n,options:{
blockQuote:!0,lineWidth:-1}}),a=e.end??[{type:"newline",offset:-1,indent:r,source:`
`}];switch(c[0]){case"|":case">":{let l=c.indexOf(`
`),f=c.substring(0,l),u=c.substring(l+1)+`
`,p=[{type:"block-scalar-header",offset:i,indent:r,source:f}];return bf(p,a)||p.push({type:"newline",offset:-1,indent:r,source:`
`}),{type:"block-scalar",offset:i,indent:r,props:p,source:u}}case'"':return{type:"double-quoted-scalar",offset:i,indent:r,source:c,end:a};case"'":return{type:"single-quoted-scalar",offset:i,indent:r,source:c,
end:a};default:return{type:"scalar",offset:i,indent:r,source:c,end:a}}}function Gg(t,e,s={}){let{afterKey:r=!1,implicitKey:n=!1,inFlow:i=!1,type:o}=s,c="indent"in t?t.indent:null;if(r&&typeof c=="numb\
er"&&(c+=2),!o)switch(t.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let l=t.props[0];if(l.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=l.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let a=yf.stringifyString({type:o,value:e},{implicitKey:n||c===null,indent:c!==
null&&c>0?" ".repeat(c):"",inFlow:i,options:{blockQuote:!0,lineWidth:-1}});switch(a[0]){case"|":case">":zg(t,a);break;case'"':Qi(t,a,"double-quoted-scalar");break;case"'":Qi(t,a,"single-quoted-scalar");
break;default:Qi(t,a,"scalar")}}function zg(t,e){let s=e.indexOf(`
`),r=e.substring(0,s),n=e.substring(s+1)+`
`;if(t.type==="block-scalar"){let i=t.props[0];if(i.type!=="block-scalar-header")throw new Error("Invalid block scalar header");i.source=r,t.source=n}else{let{offset:i}=t,o="indent"in t?t.indent:-1,c=[
{type:"block-scalar-header",offset:i,indent:o,source:r}];bf(c,"end"in t?t.end:void 0)||c.push({type:"newline",offset:-1,indent:o,source:`
`});for(let a of Object.keys(t))a!=="type"&&a!=="offset"&&delete t[a];Object.assign(t,{type:"block-scalar",indent:o,props:c,source:n})}}function bf(t,e){if(e)for(let s of e)switch(s.type){case"space":case"\
comment":t.push(s);break;case"newline":return t.push(s),!0}return!1}function Qi(t,e,s){switch(t.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":t.type=s,t.source=e;break;case"\
block-scalar":{let r=t.props.slice(1),n=e.length;t.props[0].type==="block-scalar-header"&&(n-=t.props[0].source.length);for(let i of r)i.offset+=n;delete t.props,Object.assign(t,{type:s,source:e,end:r});
break}case"block-map":case"block-seq":{let n={type:"newline",offset:t.offset+e.length,indent:t.indent,source:`
`};delete t.items,Object.assign(t,{type:s,source:e,end:[n]});break}default:{let r="indent"in t?t.indent:-1,n="end"in t&&Array.isArray(t.end)?t.end.filter(i=>i.type==="space"||i.type==="comment"||i.type===
"newline"):[];for(let i of Object.keys(t))i!=="type"&&i!=="offset"&&delete t[i];Object.assign(t,{type:s,indent:r,source:e,end:n})}}}Cr.createScalarToken=Wg;Cr.resolveAsScalar=Jg;Cr.setScalarValue=Gg});var vf=x(Sf=>{"use strict";var Qg=t=>"type"in t?qr(t):Mr(t);function qr(t){switch(t.type){case"block-scalar":{let e="";for(let s of t.props)e+=qr(s);return e+t.source}case"block-map":case"block-seq":{
let e="";for(let s of t.items)e+=Mr(s);return e}case"flow-collection":{let e=t.start.source;for(let s of t.items)e+=Mr(s);for(let s of t.end)e+=s.source;return e}case"document":{let e=Mr(t);if(t.end)for(let s of t.
end)e+=s.source;return e}default:{let e=t.source;if("end"in t&&t.end)for(let s of t.end)e+=s.source;return e}}}function Mr({start:t,key:e,sep:s,value:r}){let n="";for(let i of t)n+=i.source;if(e&&(n+=
qr(e)),s)for(let i of s)n+=i.source;return r&&(n+=qr(r)),n}Sf.stringify=Qg});var Tf=x(kf=>{"use strict";var Xi=Symbol("break visit"),Xg=Symbol("skip children"),xf=Symbol("remove item");function Ue(t,e){"type"in t&&t.type==="document"&&(t={start:t.start,value:t.value}),Of(Object.
freeze([]),t,e)}Ue.BREAK=Xi;Ue.SKIP=Xg;Ue.REMOVE=xf;Ue.itemAtPath=(t,e)=>{let s=t;for(let[r,n]of e){let i=s?.[r];if(i&&"items"in i)s=i.items[n];else return}return s};Ue.parentCollection=(t,e)=>{let s=Ue.
itemAtPath(t,e.slice(0,-1)),r=e[e.length-1][0],n=s?.[r];if(n&&"items"in n)return n;throw new Error("Parent collection not found")};function Of(t,e,s){let r=s(e,t);if(typeof r=="symbol")return r;for(let n of[
"key","value"]){let i=e[n];if(i&&"items"in i){for(let o=0;o<i.items.length;++o){let c=Of(Object.freeze(t.concat([[n,o]])),i.items[o],s);if(typeof c=="number")o=c-1;else{if(c===Xi)return Xi;c===xf&&(i.
items.splice(o,1),o-=1)}}typeof r=="function"&&n==="key"&&(r=r(e,t))}}return typeof r=="function"?r(e,t):r}kf.visit=Ue});var Lr=x(J=>{"use strict";var Zi=wf(),Zg=vf(),ey=Tf(),eo="\uFEFF",to="",so="",ro="",ty=t=>!!t&&"items"in t,sy=t=>!!t&&(t.type==="scalar"||t.type==="single-quoted-scalar"||t.type==="double-quoted-sc\
alar"||t.type==="block-scalar");function ry(t){switch(t){case eo:return"<BOM>";case to:return"<DOC>";case so:return"<FLOW_END>";case ro:return"<SCALAR>";default:return JSON.stringify(t)}}function ny(t){
switch(t){case eo:return"byte-order-mark";case to:return"doc-mode";case so:return"flow-error-end";case ro:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(t[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}J.createScalarToken=Zi.createScalarToken;J.resolveAsScalar=Zi.resolveAsScalar;
J.setScalarValue=Zi.setScalarValue;J.stringify=Zg.stringify;J.visit=ey.visit;J.BOM=eo;J.DOCUMENT=to;J.FLOW_END=so;J.SCALAR=ro;J.isCollection=ty;J.isScalar=sy;J.prettyToken=ry;J.tokenType=ny});var oo=x(Ef=>{"use strict";var ms=Lr();function se(t){switch(t){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var $f=new Set("0123456789ABCDEFabcdef"),iy=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Rr=new Set(",[]{}"),
oy=new Set(` ,[]{}
\r	`),no=t=>!t||oy.has(t),io=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,s=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!s;
let r=this.next??"stream";for(;r&&(s||this.hasChars(1));)r=yield*this.parseNext(r)}atLineEnd(){let e=this.pos,s=this.buffer[e];for(;s===" "||s==="	";)s=this.buffer[++e];return!s||s==="#"||s===`
`?!0:s==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let s=this.buffer[e];if(this.indentNext>0){let r=0;for(;s===" ";)s=this.buffer[++r+e];if(s==="\r"){let n=this.buffer[r+e+1];if(n===`
`||!n&&!this.atEnd)return e+r+1}return s===`
`||r>=this.indentNext||!s&&!this.atEnd?e+r:-1}if(s==="-"||s==="."){let r=this.buffer.substr(e,3);if((r==="---"||r==="...")&&se(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===ms.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let s=e.length,r=e.indexOf("#");for(;r!==-1;){let i=e[r-1];if(i===" "||i==="	"){s=r-1;
break}else r=e.indexOf("#",r+1)}for(;;){let i=e[s-1];if(i===" "||i==="	")s-=1;else break}let n=(yield*this.pushCount(s))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-n),this.pushNewline(),
"stream"}if(this.atLineEnd()){let s=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-s),yield*this.pushNewline(),"stream"}return yield ms.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let s=this.peek(3);if((s==="---"||s===
"...")&&se(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,s==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!se(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,s]=this.peek(2);if(!s&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&se(s)){let r=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=r,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let s=yield*this.pushIndicators();switch(e[s]){case"#":yield*this.pushCount(e.length-s);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(no),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return s+=yield*this.parseBlockScalarHeader(),s+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-s),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,s,r=-1;do e=yield*this.pushNewline(),e>0?(s=yield*this.pushSpaces(!1),this.indentValue=r=s):s=0,
s+=yield*this.pushSpaces(!0);while(e+s>0);let n=this.getLine();if(n===null)return this.setNext("flow");if((r!==-1&&r<this.indentNext&&n[0]!=="#"||r===0&&(n.startsWith("---")||n.startsWith("..."))&&se(
n[3]))&&!(r===this.indentNext-1&&this.flowLevel===1&&(n[0]==="]"||n[0]==="}")))return this.flowLevel=0,yield ms.FLOW_END,yield*this.parseLineStart();let i=0;for(;n[i]===",";)i+=yield*this.pushCount(1),
i+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(i+=yield*this.pushIndicators(),n[i]){case void 0:return"flow";case"#":return yield*this.pushCount(n.length-i),"flow";case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(no),
"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||se(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(
!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),s=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;s!==-1&&this.buffer[s+1]==="'";)s=
this.buffer.indexOf("'",s+2);else for(;s!==-1;){let i=0;for(;this.buffer[s-1-i]==="\\";)i+=1;if(i%2===0)break;s=this.buffer.indexOf('"',s+1)}let r=this.buffer.substring(0,s),n=r.indexOf(`
`,this.pos);if(n!==-1){for(;n!==-1;){let i=this.continueScalar(n+1);if(i===-1)break;n=r.indexOf(`
`,i)}n!==-1&&(s=n-(r[n-1]==="\r"?2:1))}if(s===-1){if(!this.atEnd)return this.setNext("quoted-scalar");s=this.buffer.length}return yield*this.pushToIndex(s+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let s=this.buffer[++e];if(s==="+")this.blockScalarKeep=!0;else if(s>"0"&&s<="9")this.blockScalarIndent=Number(s)-1;else if(s!==
"-")break}return yield*this.pushUntil(s=>se(s)||s==="#")}*parseBlockScalar(){let e=this.pos-1,s=0,r;e:for(let i=this.pos;r=this.buffer[i];++i)switch(r){case" ":s+=1;break;case`
`:e=i,s=0;break;case"\r":{let o=this.buffer[i+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!r&&!this.atEnd)return this.setNext("block-scalar");if(s>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=s:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let i=this.continueScalar(e+1);if(i===-1)break;e=this.buffer.indexOf(`
`,i)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let n=e+1;for(r=this.buffer[n];r===" ";)r=this.buffer[++n];if(r==="	"){for(;r==="	"||r===" "||r===
"\r"||r===`
`;)r=this.buffer[++n];e=n-1}else if(!this.blockScalarKeep)do{let i=e-1,o=this.buffer[i];o==="\r"&&(o=this.buffer[--i]);let c=i;for(;o===" ";)o=this.buffer[--i];if(o===`
`&&i>=this.pos&&i+1+s>c)e=i;else break}while(!0);return yield ms.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,s=this.pos-1,r=this.pos-1,
n;for(;n=this.buffer[++r];)if(n===":"){let i=this.buffer[r+1];if(se(i)||e&&Rr.has(i))break;s=r}else if(se(n)){let i=this.buffer[r+1];if(n==="\r"&&(i===`
`?(r+=1,n=`
`,i=this.buffer[r+1]):s=r),i==="#"||e&&Rr.has(i))break;if(n===`
`){let o=this.continueScalar(r+1);if(o===-1)break;r=Math.max(r,o-2)}}else{if(e&&Rr.has(n))break;s=r}return!n&&!this.atEnd?this.setNext("plain-scalar"):(yield ms.SCALAR,yield*this.pushToIndex(s+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,s){let r=this.buffer.slice(this.pos,e);return r?(yield r,this.pos+=r.length,r.length):(s&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(no),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let s=this.flowLevel>0,r=this.charAt(1);if(se(r)||s&&Rr.has(r)){s?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,s=this.buffer[e];for(;!se(s)&&s!==">";)s=this.buffer[++e];return yield*this.pushToIndex(s===">"?e+1:e,!1)}else{let e=this.
pos+1,s=this.buffer[e];for(;s;)if(iy.has(s))s=this.buffer[++e];else if(s==="%"&&$f.has(this.buffer[e+1])&&$f.has(this.buffer[e+2]))s=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let s=this.pos-1,r;do r=this.buffer[++s];while(r===" "||e&&r==="	");let n=s-this.pos;return n>0&&(yield this.buffer.substr(this.pos,n),this.pos=s),n}*pushUntil(e){
let s=this.pos,r=this.buffer[s];for(;!e(r);)r=this.buffer[++s];return yield*this.pushToIndex(s,!1)}};Ef.Lexer=io});var co=x(Af=>{"use strict";var ao=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let s=0,r=this.lineStarts.length;for(;s<r;){let i=s+r>>1;this.lineStarts[i]<
e?s=i+1:r=i}if(this.lineStarts[s]===e)return{line:s+1,col:1};if(s===0)return{line:0,col:e};let n=this.lineStarts[s-1];return{line:s,col:e-n+1}}}};Af.LineCounter=ao});var fo=x(Mf=>{"use strict";var ay=Os("process"),Nf=Lr(),cy=oo();function Ce(t,e){for(let s=0;s<t.length;++s)if(t[s].type===e)return!0;return!1}function Pf(t){for(let e=0;e<t.length;++e)switch(t[e].type){case"\
space":case"comment":case"newline":break;default:return e}return-1}function Cf(t){switch(t?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function _r(t){switch(t.type){case"document":return t.start;case"block-map":{let e=t.items[t.items.length-1];return e.sep??e.start}case"block-seq":return t.items[t.items.length-1].start;default:
return[]}}function xt(t){if(t.length===0)return[];let e=t.length;e:for(;--e>=0;)switch(t[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;t[++e]?.
type==="space";);return t.splice(e,t.length)}function jr(t,e){if(e.length<1e5)Array.prototype.push.apply(t,e);else for(let s=0;s<e.length;++s)t.push(e[s])}function If(t){if(t.start.type==="flow-seq-st\
art")for(let e of t.items)e.sep&&!e.value&&!Ce(e.start,"explicit-key-ind")&&!Ce(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,Cf(e.value)?e.value.end?jr(e.value.end,e.sep):e.value.end=e.
sep:jr(e.start,e.sep),delete e.sep)}var lo=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new cy.
Lexer,this.onNewLine=e}*parse(e,s=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let r of this.lexer.lex(e,s))yield*this.next(r);s||(yield*this.end())}*next(e){if(this.source=e,ay.env.LOG_TOKENS&&
console.log("|",Nf.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let s=Nf.tokenType(e);if(s)if(s==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=s,yield*this.step(),s){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.
indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=e.length}else{let r=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:r,source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.
blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){let s=e??
this.stack.pop();if(!s)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield s;else{let r=this.peek(1);switch(s.type==="block-scala\
r"?s.indent="indent"in r?r.indent:0:s.type==="flow-collection"&&r.type==="document"&&(s.indent=0),s.type==="flow-collection"&&If(s),r.type){case"document":r.value=s;break;case"block-scalar":r.props.push(
s);break;case"block-map":{let n=r.items[r.items.length-1];if(n.value){r.items.push({start:[],key:s,sep:[]}),this.onKeyLine=!0;return}else if(n.sep)n.value=s;else{Object.assign(n,{key:s,sep:[]}),this.onKeyLine=
!n.explicitKey;return}break}case"block-seq":{let n=r.items[r.items.length-1];n.value?r.items.push({start:[],value:s}):n.value=s;break}case"flow-collection":{let n=r.items[r.items.length-1];!n||n.value?
r.items.push({start:[],key:s,sep:[]}):n.sep?n.value=s:Object.assign(n,{key:s,sep:[]});return}default:yield*this.pop(),yield*this.pop(s)}if((r.type==="document"||r.type==="block-map"||r.type==="block-s\
eq")&&(s.type==="block-map"||s.type==="block-seq")){let n=s.items[s.items.length-1];n&&!n.sep&&!n.value&&n.start.length>0&&Pf(n.start)===-1&&(s.indent===0||n.start.every(i=>i.type!=="comment"||i.indent<
s.indent))&&(r.type==="document"?r.end=n.start:r.items.push({start:n.start}),s.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.
value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{Pf(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":e.start.push(this.sourceToken);return}let s=this.startBlockValue(e);s?this.stack.push(s):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let s=_r(this.peek(2)),r=xt(s),n;e.end?(n=e.end,n.push(this.sourceToken),delete e.end):n=[this.sourceToken];let i={type:"block-map",
offset:e.offset,indent:e.indent,items:[{start:r,key:e,sep:n}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=i}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"\
newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let s=this.source.indexOf(`
`)+1;for(;s!==0;)this.onNewLine(this.offset+s),s=this.source.indexOf(`
`,s)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let s=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,s.value){let r="end"in s.value?
s.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.type==="comment"?r?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else s.sep?s.sep.push(this.sourceToken):s.start.push(this.
sourceToken);return;case"space":case"comment":if(s.value)e.items.push({start:[this.sourceToken]});else if(s.sep)s.sep.push(this.sourceToken);else{if(this.atIndentedComment(s.start,e.indent)){let n=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(n)){jr(n,s.start),n.push(this.sourceToken),e.items.pop();return}}s.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let r=!this.onKeyLine&&this.
indent===e.indent,n=r&&(s.sep||s.explicitKey)&&this.type!=="seq-item-ind",i=[];if(n&&s.sep&&!s.value){let o=[];for(let c=0;c<s.sep.length;++c){let a=s.sep[c];switch(a.type){case"newline":o.push(c);break;case"\
space":break;case"comment":a.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(i=s.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":n||s.value?(i.push(this.sourceToken),e.
items.push({start:i}),this.onKeyLine=!0):s.sep?s.sep.push(this.sourceToken):s.start.push(this.sourceToken);return;case"explicit-key-ind":!s.sep&&!s.explicitKey?(s.start.push(this.sourceToken),s.explicitKey=
!0):n||s.value?(i.push(this.sourceToken),e.items.push({start:i,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(s.explicitKey)if(s.sep)if(s.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Ce(s.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]});else if(Cf(s.key)&&!Ce(s.sep,"newline")){let o=xt(s.start),c=s.key,a=s.sep;a.push(this.sourceToken),delete s.
key,delete s.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:c,sep:a}]})}else i.length>0?s.sep=s.sep.concat(i,this.sourceToken):s.sep.push(this.sourceToken);else if(Ce(
s.start,"newline"))Object.assign(s,{key:null,sep:[this.sourceToken]});else{let o=xt(s.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else s.sep?s.value||n?e.items.push({start:i,key:null,sep:[this.sourceToken]}):Ce(s.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):s.sep.push(this.sourceToken):Object.assign(s,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);n||s.value?(e.items.push({start:i,key:o,sep:[]}),this.onKeyLine=!0):s.sep?this.stack.push(o):(Object.assign(s,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="block-seq"){if(!s.explicitKey&&s.sep&&!Ce(s.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else r&&e.items.push({start:i});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let s=e.items[e.items.length-
1];switch(this.type){case"newline":if(s.value){let r="end"in s.value?s.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.type==="comment"?r?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
s.start.push(this.sourceToken);return;case"space":case"comment":if(s.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(s.start,e.indent)){let n=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(n)){jr(n,s.start),n.push(this.sourceToken),e.items.pop();return}}s.start.push(this.sourceToken)}return;case"anchor":case"tag":if(s.value||this.indent<=e.indent)break;s.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;s.value||Ce(s.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):s.start.push(this.sourceToken);return}if(this.indent>
e.indent){let r=this.startBlockValue(e);if(r){this.stack.push(r);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let s=e.items[e.items.length-1];if(this.type==="flow-error-end"){let r;do
yield*this.pop(),r=this.peek(1);while(r?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!s||s.sep?e.items.push({start:[this.sourceToken]}):s.start.
push(this.sourceToken);return;case"map-value-ind":!s||s.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):s.sep?s.sep.push(this.sourceToken):Object.assign(s,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!s||s.value?e.items.push({start:[this.sourceToken]}):s.sep?s.sep.push(this.sourceToken):s.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let n=this.flowScalar(this.type);!s||s.value?e.items.push({start:[],key:n,sep:[]}):s.sep?this.stack.push(n):Object.assign(s,{
key:n,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let r=this.startBlockValue(e);r?this.stack.push(r):(yield*this.pop(),yield*this.step())}else{let r=this.
peek(2);if(r.type==="block-map"&&(this.type==="map-value-ind"&&r.indent===e.indent||this.type==="newline"&&!r.items[r.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&r.type!=="flow-collection"){let n=_r(r),i=xt(n);If(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let c={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:i,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=c}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let s=this.source.indexOf(`
`)+1;for(;s!==0;)this.onNewLine(this.offset+s),s=this.source.indexOf(`
`,s)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let s=_r(e),r=xt(s);return r.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let s=_r(e),r=xt(s);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,s){return this.type!==
"comment"||this.indent<=s?!1:e.every(r=>r.type==="newline"||r.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};Mf.Parser=lo});var jf=x(ds=>{"use strict";var qf=zi(),ly=os(),hs=ls(),fy=Wn(),uy=P(),py=co(),Lf=fo();function Rf(t){let e=t.prettyErrors!==!1;return{lineCounter:t.lineCounter||e&&new py.LineCounter||null,prettyErrors:e}}
function my(t,e={}){let{lineCounter:s,prettyErrors:r}=Rf(e),n=new Lf.Parser(s?.addNewLine),i=new qf.Composer(e),o=Array.from(i.compose(n.parse(t)));if(r&&s)for(let c of o)c.errors.forEach(hs.prettifyError(
t,s)),c.warnings.forEach(hs.prettifyError(t,s));return o.length>0?o:Object.assign([],{empty:!0},i.streamInfo())}function _f(t,e={}){let{lineCounter:s,prettyErrors:r}=Rf(e),n=new Lf.Parser(s?.addNewLine),
i=new qf.Composer(e),o=null;for(let c of i.compose(n.parse(t),!0,t.length))if(!o)o=c;else if(o.options.logLevel!=="silent"){o.errors.push(new hs.YAMLParseError(c.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return r&&s&&(o.errors.forEach(hs.prettifyError(t,s)),o.warnings.forEach(hs.prettifyError(t,s))),o}function hy(t,e,s){let r;
typeof e=="function"?r=e:s===void 0&&e&&typeof e=="object"&&(s=e);let n=_f(t,s);if(!n)return null;if(n.warnings.forEach(i=>fy.warn(n.options.logLevel,i)),n.errors.length>0){if(n.options.logLevel!=="si\
lent")throw n.errors[0];n.errors=[]}return n.toJS(Object.assign({reviver:r},s))}function dy(t,e,s){let r=null;if(typeof e=="function"||Array.isArray(e)?r=e:s===void 0&&e&&(s=e),typeof s=="string"&&(s=
s.length),typeof s=="number"){let n=Math.round(s);s=n<1?void 0:n>8?{indent:8}:{indent:n}}if(t===void 0){let{keepUndefined:n}=s??e??{};if(!n)return}return uy.isDocument(t)&&!r?t.toString(s):new ly.Document(
t,r,s).toString(s)}ds.parse=hy;ds.parseAllDocuments=my;ds.parseDocument=_f;ds.stringify=dy});var gs=x(C=>{"use strict";var gy=zi(),yy=os(),by=Pi(),uo=ls(),wy=Ut(),Me=P(),Sy=Ae(),vy=R(),xy=Pe(),Oy=Ie(),ky=Lr(),Ty=oo(),$y=co(),Ey=fo(),Dr=jf(),Df=Ft();C.Composer=gy.Composer;C.Document=yy.Document;
C.Schema=by.Schema;C.YAMLError=uo.YAMLError;C.YAMLParseError=uo.YAMLParseError;C.YAMLWarning=uo.YAMLWarning;C.Alias=wy.Alias;C.isAlias=Me.isAlias;C.isCollection=Me.isCollection;C.isDocument=Me.isDocument;
C.isMap=Me.isMap;C.isNode=Me.isNode;C.isPair=Me.isPair;C.isScalar=Me.isScalar;C.isSeq=Me.isSeq;C.Pair=Sy.Pair;C.Scalar=vy.Scalar;C.YAMLMap=xy.YAMLMap;C.YAMLSeq=Oy.YAMLSeq;C.CST=ky;C.Lexer=Ty.Lexer;C.LineCounter=
$y.LineCounter;C.Parser=Ey.Parser;C.parse=Dr.parse;C.parseAllDocuments=Dr.parseAllDocuments;C.parseDocument=Dr.parseDocument;C.stringify=Dr.stringify;C.visit=Df.visit;C.visitAsync=Df.visitAsync});import{mkdir as bp,readdir as wp}from"node:fs/promises";import{join as hn}from"node:path";var mn=1,yp=cn({fingerprint:Mt("SHA-256 of the hasher's type, options and files."),version:E(Mt("The spec's `version`.")),threshold:_e(),mean:E(Ct("Mean similarity, over the cases that are meant to ma\
tch.")),matchRate:E(Ct("Match rate, over the same cases.")),differentMean:E(Ct("Mean similarity of different images.")),falseMatchRate:E(Ct("The share of pairs of different images that match.")),auc:E(
_e())}),ua=cn({format:Ts(mn),id:G({pattern:"^[0-9a-f]+$",description:"The entry is runs/ID.json, and its results are results/ID.json."}),content:Mt("A digest of what was measured; equal for a repeat."),
commit:E(G()),date:Mt("When it was recorded, in ISO 8601 and UTC."),status:ks(["pass","fail"],{description:"The newest run that passed is the baseline."}),hashers:Ho(G(),yp)},{title:"hashproof history\
 entry"});async function Ze(t){let e=await wp(t).catch(()=>{throw new k(`There is no history folder at ${w(t)}.`)});if(!e.includes("runs")&&!e.includes("results")&&e.some(r=>!/^(\.|readme)/i.test(r)))throw new k(
`${w(t)} holds other files, and no history. Name a history folder or an empty one.`);let s=[];for(let r of await ge("runs/*.json",{cwd:t}))s.push(await Yo(hn(t,r),ua,"a history entry"));return s.sort(
(r,n)=>r.date+r.id<n.date+n.id?-1:1)}function dn(t,{id:e}){return hn(t,"results",`${e}.json`)}var pa=t=>W(JSON.stringify(t)).slice(0,20);async function Sp(t,e,{commit:s,run:r}={}){let n=pa([e.fixtures,
e.hashers,e.gate,e.sealed]);await bp(t,{recursive:!0});let i=await Ze(t),o=r===void 0?i.findLast(u=>u.commit===s&&u.content!==n):void 0,c=pa([s,r,n,o?.id]),[a,l]=[i.find(u=>u.id===c),i.at(-1)];if(a&&(a.
status==="pass"||e.status==="fail")||l&&l.commit===s&&l.content===n&&l.status===e.status)return!1;let f={format:mn,id:c,content:n,commit:s,date:new Date().toISOString(),status:e.status,hashers:Object.
fromEntries(Object.entries(e.hashers).map(([u,p])=>[u,vp(p)]))};return ye([[dn(t,f),`${JSON.stringify(e)}
`],[hn(t,"runs",`${c}.json`),`${JSON.stringify(f,null,2)}
`]]),!0}function vp({fingerprint:t,version:e,threshold:s,cases:r,distinct:n}){let i=ze(r);return{fingerprint:t,version:e,threshold:s,...i.length>0&&{mean:Le(i.map(o=>o.mean)),matchRate:Le(i.map(o=>o.matchRate))},
...n&&{differentMean:n.mean,falseMatchRate:n.falseMatches/n.pairs,auc:n.auc}}}async function xp(t){return(await import("./chunk-4DTJ2OJ7.js")).importFiles(t)}var Lt={mean:"mean",matchRate:"match rate",recall:"recall",separation:"separation",auc:"AUC",equalErrorRate:"equal-error rate",averagePrecision:"\xB5AP",recallAtTarget:"recall at target rate",recallAtPrecision:"\
recall at target precision"},le={worse:"worse",better:"better",unclear:"not conclusive",same:"within tolerance"};function gn({before:t,after:e}){let s=Math.abs(e-t)*100;return`${N(t,1)} \u2192 ${N(e,1)}${s<
.05?"":` ${e>t?"\u25B2":"\u25BC"} ${s.toFixed(1)}`}`}var ma=["worse","better","unclear","same"];function et({separation:t,overall:e,cases:s,curves:r}){let n=(a,l)=>({id:l,figure:Lt[a.figure],text:gn(a),
verdict:a.verdict,amount:a.after-a.before}),i=(a,l)=>a===void 0?"nowhere":`${a}${l}`,o=[...r.map(({id:a,unit:l,before:f,after:u,verdict:p})=>({id:a,figure:"holds to",text:`${i(f,l)} \u2192 ${i(u,l)}`,
verdict:p})),...s.flatMap(({id:a,changes:l})=>l.map(f=>n(f,a)))].filter(({verdict:a})=>a!=="same");o.sort((a,l)=>ma.indexOf(a.verdict)-ma.indexOf(l.verdict)||Math.abs(l.amount??1)-Math.abs(a.amount??1));
let c=[...t?[t]:[],...e].map(a=>n(a));return[...c.some(({amount:a})=>a!==0)?c:[],...o]}function we({hasher:t,against:e,baseVersion:s,fixtures:r,tested:n,compatibility:i},{hashers:o}){let{version:c}=o[t]??
{},a=c!==s&&c!==void 0&&s!==void 0?` (${w(s)} \u2192 ${w(c)})`:"",l=`${w(t)}${e===void 0?"":` against ${w(e)}`}${a}`,{changed:f,drifted:u,sameLength:p,required:h}=i,g=`${f===0?"none":f} of ${A(r,"hash",
"hashes")} changed`,m=p?f===0?"":`, and ${u===0?"all still":`${u} no longer`} match their old hash`:", to another length",d=n?"":" Too few fixtures for a statistical test, so the tolerance alone decid\
es.";return`${l}: ${g}${m}${h===!1&&f>0?" (not gated)":""}.${d}`}function tt({added:t,gone:e,incomparable:s}){let r=(o,c)=>o.length>0?[`${A(o.length,c)} (${ee(o,5)})`]:[],n=({hashers:o,cases:c,fixtures:a})=>[
...r(o,"hasher"),...r(c,"case"),...r(a,"fixture")],i={New:n(t),Gone:n(e),"Not comparable, because the transform now gives other pixels":r(s,"case")};return Object.entries(i).flatMap(([o,c])=>c.length>
0?[`${o}: ${c.join(", ")}.`]:[])}function Se({holdsTo:t,unit:e,required:s,points:r,limit:n}){let i=Go(r,s),o=i<0?[]:r.slice(i).filter(({matchRate:a})=>a>=s),c=[t===void 0?`does not hold even at ${r[0]?.
value}${e}`:`holds to ${t}${e}`];return c.push(i<0?"the end of the range":t===void 0?"":`breaks at ${r[i].value}${e}`),o.length>0&&c.push(`holds again at ${o.map(({value:a})=>a+e).join(", ")}`),c.filter(
Boolean).join(", ")+(n===void 0?"":` (expected ${n}${e})`)}function Ms({points:t}){return t.map(({matchRate:e})=>"\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"[Math.max(0,Math.min(7,Math.floor(e*7)))]).
join("")}function st(t){let{fixtures:e,hashers:s,failures:r,accepted:n,baseline:i}=t,o=Object.values(s),c=Math.max(Op(t),r.length),a=Object.entries(s).flatMap(([p,h])=>re(t,p,h)).filter(p=>p==="ungated").length,
l=new Set(o.flatMap(({cases:p})=>p.map(({id:h})=>h))),f=[`${A(o.length,"hasher")}, ${A(l.size,"case")}, ${A(e.length,"fixture")}.`,i?`Compared with ${i.source}.`:"No baseline.",...a>0?[`${A(a,"result")}\
 measured but not gated.`]:[]].join(" "),u=(p,h)=>({outcome:p,headline:h,scope:f,checks:c});return r.length>0?u("fail",`${r.length} of ${A(c,"check")} failed`):c===0?u("ungated","measured, but nothing\
 was checked"):n.length>0?u("pass",`passed, with ${A(n.length,"failure")} accepted`):u("pass",c===1?"the one check passed":`all ${A(c,"check")} passed`)}function Op({hashers:t,comparisons:e,baseline:s,
failures:r,accepted:n}){let i=Object.values(t).flatMap(({cases:a,curves:l,distinct:f,checks:u,pairs:p})=>[...u,...p,...a.flatMap(({checks:h})=>h),...[...l,f].filter(h=>h?.limit!==void 0)]),o=e.flatMap(
({cases:a,overall:l,separation:f,compatibility:u})=>[...a,l[0],f,u.required!==!1]),c=[...r,...n].filter(({kind:a})=>a==="loosened").length;return i.length+o.filter(Boolean).length+Math.max(c,s?1:0)}function re({
comparisons:t,failures:e,accepted:s},r,{cases:n,curves:i}){let o=u=>new Set(u.flatMap(p=>p.hasher===r&&p.kind==="regression"?[p.case]:[])),[c,a]=[o(e),o(s)],l=new Set(t.flatMap(u=>u.hasher===r?u.cases.
map(({id:p})=>p):[])),f=new Set;for(let{points:u,limit:p,required:h}of i)for(let g of u.slice(0,u.findIndex(({value:m})=>m===p)+1))(g.matchRate>=h?f:c).add(g.case);return n.map(({id:u,outcome:p})=>p===
"fail"||c.has(u)?"fail":f.has(u)||l.has(u)&&!a.has(u)?"pass":p)}var kp={"min-similarity":"min \u2265","mean-similarity":"mean \u2265","match-rate":"match rate \u2265","max-similarity":"max \u2264"};function rt(t,e){
return t.map(({expect:r,limit:n})=>`${kp[r]} ${Number((n*100).toPrecision(10))}%`).join(", ")||(e==="ungated"?"not gated":"")}function nt({metric:t,length:e,threshold:s}){return`${t==="hamming"?A(e,"b\
it"):`cosine of ${A(e,"value")}`}, matches from ${N(s,1)}`}function ve({distinct:t}){if(!t)return"not measured";let e=t.outcome==="ungated"?", not gated":"";return`${t.falseMatches.toLocaleString("en-\
US")} of ${A(t.pairs,"pair")} match, the closest at ${N(t.max,1)}${e}`}function bn(t){let e=o=>t.failures.filter(c=>(Object.hasOwn(t.hashers,c.hasher??"")?c.hasher:void 0)===o),s=t.baseline?[fe("loosened","pass",`Compared with ${t.baseline.source}.`)]:[],r=[...Object.entries(
t.hashers).map(([o,c])=>({name:o,cases:ha(Tp(t,o,c),e(o))})),{name:"hashproof",cases:ha(s,e(void 0))}].filter(({cases:o})=>o.length>0),n=r.map(({name:o,cases:c})=>Rt("testsuite",{name:o,...da(c)},c.map(
a=>$p(o,a)))),i=r.flatMap(({cases:o})=>o);return`<?xml version="1.0" encoding="UTF-8"?>
${Rt("testsuites",{name:"hashproof",...da(i)},n)}
`}function fe(t,e,s){return{name:t,outcome:e,detail:s,failures:[]}}function Tp(t,e,s){let r=re(t,e,s),n=new Map;for(let[a,{id:l,mean:f,min:u,matchRate:p}]of s.cases.entries()){let h=`mean ${N(f)}, min\
 ${N(u)}, match rate ${N(p)}`;(!n.has(l)||r[a]!=="ungated")&&n.set(l,fe(l,r[a],h))}let i=t.comparisons.filter(a=>a.hasher===e),o=i.map(a=>we(a,t)).join(" "),c=i.some(({compatibility:a})=>a.required!==
!1);return[...n.values(),...s.curves.map(a=>fe(a.id,a.outcome,Se(a))),fe("distinct",s.distinct?.outcome??"ungated",ve(s)),...s.checks.filter(({passed:a})=>a).map(({expect:a,actual:l})=>fe(a,"pass",`${l}`)),
...s.pairs.filter(({passed:a})=>a).map(({a,b:l,expect:f,similarity:u})=>fe(`${a} and ${l} ${f}`,"pass",N(u))),...i.length>0?[fe("compatibility",c?"pass":"ungated",o)]:[],...i.some(({separation:a})=>a)?
[fe("separation","pass","")]:[]]}function ha(t,e){let s=new Map(t.map(r=>[r.name,r]));for(let r of e){let n=r.case??r.kind;s.has(n)||s.set(n,fe(n,"fail","")),s.get(n).failures.push(r)}return[...s.values()].
map(r=>r.failures.length>0?{...r,outcome:"fail"}:r)}function da(t){let e=s=>t.filter(r=>r.outcome===s).length;return{tests:t.length,failures:e("fail"),errors:0,skipped:e("ungated")}}function $p(t,{name:e,
outcome:s,detail:r,failures:n}){let i=n.map(({message:c})=>c),o={type:n[0]?.kind??"expectation",message:i[0]??r};return Rt("testcase",{classname:t,name:e},[...s==="fail"?[Rt("failure",o,i.map(yn))]:[],
...s==="ungated"?[Rt("skipped",{message:"Not gated."},[])]:[],...r?[`<system-out>${yn(r)}</system-out>`]:[]])}function Rt(t,e,s){let r=[t,...Object.entries(e).map(([n,i])=>`${n}="${yn(String(i))}"`)].
join(" ");return s.length===0?`<${r}/>`:[`<${r}>`,...s,`</${t}>`].join(`
`)}function yn(t){return q(t).replace(/[\p{Cs}\ufffe\uffff]/gu,"\uFFFD").replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)}var qs=t=>`add the label \`hashproof:accept-${t}\` and run the job again, or pass \`--accept ${t}\``,it={expectation:"Fix the hasher, or change the test's `expect` if the new figure is acceptable.",distinct:"\
Raise the hasher's `threshold`, or group views of one item under `distinct.same`.",regression:`If the loss of robustness is meant, ${qs("regression")}.`,separation:`Check the model for a collapse, as \
after a bad export or quantisation. If it is meant, ${qs("separation")}.`,compatibility:`Stored hashes need a re-index. To accept that, ${qs("compatibility")}.`,loosened:`If the weaker gate is meant, ${qs(
"loosened")}.`};function Ep(t){return t.length}function Ls(t,e){let s=e||{},r=(s.align||[]).concat(),n=s.stringLength||Ep,i=[],o=[],c=[],a=[],l=0,f=-1;for(;++f<t.length;){let m=[],d=[],y=-1;for(t[f].length>l&&(l=t[f].
length);++y<t[f].length;){let b=Ap(t[f][y]);if(s.alignDelimiters!==!1){let S=n(b);d[y]=S,(a[y]===void 0||S>a[y])&&(a[y]=S)}m.push(b)}o[f]=m,c[f]=d}let u=-1;if(typeof r=="object"&&"length"in r)for(;++u<
l;)i[u]=ga(r[u]);else{let m=ga(r);for(;++u<l;)i[u]=m}u=-1;let p=[],h=[];for(;++u<l;){let m=i[u],d="",y="";m===99?(d=":",y=":"):m===108?d=":":m===114&&(y=":");let b=s.alignDelimiters===!1?1:Math.max(1,
a[u]-d.length-y.length),S=d+"-".repeat(b)+y;s.alignDelimiters!==!1&&(b=d.length+b+y.length,b>a[u]&&(a[u]=b),h[u]=b),p[u]=S}o.splice(1,0,p),c.splice(1,0,h),f=-1;let g=[];for(;++f<o.length;){let m=o[f],
d=c[f],y=s.fillRows===!1?Math.max(1,o[f===1?0:f].length):l;u=-1;let b=[];for(;++u<y;){let S=m[u]||"",v="",T="";if(s.alignDelimiters!==!1){let $=a[u]-(d[u]||0),I=i[u];if(I===114)v=" ".repeat($);else if(I===
99){let O=$/2;$%2?(v=" ".repeat(O+.5),T=" ".repeat(O-.5)):(v=" ".repeat(O),T=v)}else T=" ".repeat($)}s.delimiterStart!==!1&&!u&&b.push("|"),s.padding!==!1&&!(s.alignDelimiters===!1&&S==="")&&(s.delimiterStart!==
!1||u)&&b.push(" "),s.alignDelimiters!==!1&&b.push(v),b.push(S),s.alignDelimiters!==!1&&b.push(T),s.padding!==!1&&b.push(" "),(s.delimiterEnd!==!1||u!==y-1)&&b.push("|")}g.push(s.delimiterEnd===!1?b.join(
"").replace(/ +$/,""):b.join(""))}return g.join(`
`)}function Ap(t){return t==null?"":String(t)}function ga(t){let e=typeof t=="string"?t.codePointAt(0):0;return e===67||e===99?99:e===76||e===108?108:e===82||e===114?114:0}var Np=200,Pp=3e3;function wn(t,e=Np){let s=[...q(t.slice(0,2*e+1))];return s.length>e?`${s.slice(0,e).join("")}\u2026`:s.join("")}function F(t){return/^[^`|<]+$/.test(t)?`\`${wn(t)}\``:Sn(t)}function Sn(t){
return`<code>${wn(t).replace(/[!-/:-@[-`{-~]/g,e=>`&#${e.charCodeAt(0)};`)}</code>`}function ot(t){return wn(t,Pp).split(/("(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-f]{4})*")/).map((e,s)=>s%2===1?F(JSON.parse(
e)):Ip(e)).join("")}function Ip(t){return t.replace(/[\\`*_[\]<>|~&$!]/g,"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,"$&&#8203;")}function ya(t){let e=(t.match(/`+/g)??[]).reduce((r,n)=>Math.
max(r,n.length),2),s="`".repeat(e+1);return`${s}text
${t}
${s}`}var vn={pass:"\u2705",fail:"\u274C",ungated:"\u2796"};function xe(t,e){let s=t.slice(0,e).map(r=>`- ${ot(r)}`);return t.length>e&&s.push(`- \u2026 and ${t.length-e} more, in \`results.json\``),s.join(
`
`)}function Rs(t,e){return{important:t==="fail",cells:[vn[t],...e]}}function ue(t,e,s){if(e.length===0)return"";let r=new Set(e.toSorted((c,a)=>Number(a.important??0)-Number(c.important??0)).slice(0,s)),
n=e.filter(c=>r.has(c)).map(({cells:c})=>c),i=t.map(c=>c.endsWith(":")?"r":""),o=e.length>s?`

\u2026 and ${A(e.length-s,"more row")}, in \`results.json\`.`:"";return Ls([t.map(c=>c.replace(/:$/,"")),...n],{align:i,alignDelimiters:!1})+o}function at(t,e){return e&&`<details><summary>${t}</summa\
ry>

${e}

</details>`}var ba=["Hasher","Case","Figure","Change","",""];function Sa(t,e){let{comparisons:s,baseline:r}=t;if(s.length===0&&!r)return[];let n=[...s.map(a=>we(a,t)),...r?tt(r):[]],i=s.flatMap(a=>et(a).map(l=>({
...l,hasher:a.hasher}))),o=({id:a,verdict:l})=>a!==void 0&&l==="unclear",c=i.filter(o).map(wa);return["### What changed",xe(n,e),ue(ba,i.filter(a=>!o(a)).map(wa),Math.min(e,15)),at(`${A(c.length,"chan\
ge")} past the tolerance, but not conclusive`,ue(ba,c,e))]}function wa({hasher:t,id:e,figure:s,text:r,verdict:n,amount:i}){let o=n==="worse"?`**${le[n]}**`:le[n];return{important:n==="worse"||e===void 0,
cells:[F(t),e===void 0?"overall":F(e),s,r,Cp(i??0),o]}}function Cp(t){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(t)*50)))}var Mp=2,qp=15,Lp=40;function va({hashers:t,comparisons:e},s){return s<qp?[]:Object.entries(t).flatMap(([n,{curves:i}])=>i.flatMap(o=>{let c=e.find(l=>l.hasher===n&&l.curves.some(({id:f,verdict:u})=>f===
o.id&&(u==="worse"||u==="better")));if(!c&&o.outcome!=="fail"||o.points.length<3||o.points.length>Lp)return[];let a=o.points.map(l=>c?.cases.find(({id:f})=>f===l.case)?.changes.find(({figure:f})=>f===
"matchRate")?.before);return Rp(n,o,a.every(l=>l!==void 0)?a:void 0)})).slice(0,Mp)}function Rp(t,{id:e,points:s,required:r},n){let i=o=>`[${o.map(c=>(c*100).toFixed(1)).join(", ")}]`;return[`${F(t)} \
along ${F(e)}: the bars are this run, and the line is ${n?"the baseline":"the limit"}.`,"","```mermaid",'%%{init: {"xyChart": {"height": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493\
f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${s.map(({value:o})=>`"${o}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  bar ${i(s.map(({matchRate:o})=>o))}`,`  line ${i(n??s.map(()=>r))}`,"\
```"].join(`
`)}function ne(t){return t>0&&t<.01?"less than 0.01":t.toLocaleString("en-US",{maximumSignificantDigits:2,notation:t>=1e15?"scientific":t>=1e6?"compact":"standard",compactDisplay:"long"})}function _t(t){
return t===0?"none":t>.1?N(t,0):`1 in ${ne(1/t)}`}function xa({estimate:t,low:e,high:s},r){if(t===void 0)return`up to ${ne(s)} ${r}`;let n=ne(e)===ne(s)?"":` (${ne(e)} to ${ne(s)})`;return`about ${ne(
t)} ${r}${n}`}function _p({database:t,queries:e,falseMatches:s,flaggedAccounts:r,flagAfter:n,imagesNeeded:i}){let o=r?` and, if uploads are independent, ${xa(r,`accounts flagged at ${n} matches`)}`:"",
c=i?`; that is an extrapolation, which about ${ne(i)} images would settle`:"",a=l=>Number(l.toPrecision(2))===l?ne(l):l.toLocaleString("en-US");return`, so ${a(e)} queries against ${a(t)} images would\
 give ${xa(s,"false matches")}${o}${c}`}function ct(t,{threshold:e,distinct:s,cases:r}){let n=ze(r).map(({matchRate:h})=>h),i=n.length>0?Le(n):void 0,{pairs:o,falseMatches:c,rateLowerBound:a,rateUpperBound:l,
scale:f}=s,u=i===void 0?"":`${N(i,1)} of edited copies and `,p=c===0?`none of ${A(o,"pair")} of different images, which only shows that the rate is below ${_t(l)}`:`${_t(c/o)} pairs of different image\
s (${_t(a)} to ${_t(l)})`.replace("% pairs","% of pairs");return`At ${N(e,1)}, ${w(t)} matches ${u}${p}${f?_p(f):""}.`}function lt(t){return t===0?"no false match":`a false-match rate of ${_t(t)}`}function ft({
misses:t}){return t.length===0?"no edit":ee(t.map(e=>e.case))}function ut({imagesNeeded:t}){return t?`This is an extrapolation: a rate so low takes about ${ne(t)} images to measure.`:""}function _s(t,{
length:e,distinct:s}){let{lookAlikes:r,misidentified:n,bits:i,closest:o=[]}=s??{},[c]=o,[a]=n?.examples??[],[l]=r?.categories??[];return[c&&`the closest different images are ${w(c.a)} and ${w(c.b)}, a\
t ${N(c.similarity,1)}`,r&&l&&`images of one category average ${N(r.within,1)}, against ${N(r.between,1)} between categories; most alike is ${w(l.name)} at ${N(l.mean,1)}`,n&&a&&`${n.count.toLocaleString(
"en-US")} of ${A(n.copies,"copy","copies")} are nearer to another image than to their own, such as ${w(a.a)} after ${w(a.case)}, to ${w(a.b)}`,i&&`its ${e} bits act as about ${Math.round(i.effective)}\
 independent ones; ${A(i.biased.length,"is","are")} biased and ${A(i.correlatedPairs,"pair is","pairs are")} correlated`].flatMap(u=>u?[`${w(t)}: ${u}.`]:[])}function js(t){return Object.entries(t).filter(
s=>s[1].distinct!==void 0).sort(([,s],[,r])=>(r.distinct.advice.recall??0)-(s.distinct.advice.recall??0))}function Oa(t,e){let s=js(t.hashers),[r]=s;if(!r)return[];let n=a=>a===void 0?"":N(a,1),i=s.map(([a,{distinct:l}])=>({cells:[F(a),n(l.advice.recall),l.advice.threshold===void 0?"none is strict enough":
F(`threshold: ${l.advice.threshold}`),l.advice.recall===void 0?"":ot(ft(l.advice)),...[l.auc,l.equalErrorRate,l.averagePrecision].map(n)]})),{advice:o}=r[1].distinct,c=[`Ranked at ${lt(o.target)}. ${ut(
o)}`.trim(),ue(["Hasher","Recall:","Line to commit","Would miss","AUC:","Equal error:","\xB5AP:"],i,e),xe(s.flatMap(([a,l])=>_s(a,l)),e)];return[xe(s.map(([a,l])=>ct(a,l)),e),at("Thresholds and false \
matches",c.join(`

`))]}function ka(t,e){let s=Object.entries(t.hashers).map(([r,n])=>{let i=re(t,r,n),c=t.failures.some(l=>l.hasher===r)?"fail":[...i,n.distinct?.outcome].includes("pass")?"pass":"ungated",a=n.version===void 0?
F(r):`${F(r)} ${F(n.version)}`;return Rs(c,[a,nt(n),jp(i),ve(n)])});return ue(["","Hasher","Hash","Cases","Different images"],s,e)}function jp(t){return Object.entries({fail:"failed",pass:"passed",ungated:"\
not gated"}).flatMap(([r,n])=>{let i=t.filter(o=>o===r).length;return i>0?[`${i} ${n}`]:[]}).join(", ")||"none"}function Ta({hashers:t},e){let s=Object.entries(t).flatMap(([r,{curves:n}])=>n.map(i=>Rs(
i.outcome,[F(r),F(i.id),Ms(i),Se(i)])));return ue(["","Hasher","Range","Match rate","Breaking point"],s,e)}function $a(t,e){return Object.entries(t.hashers).slice(0,e).map(([s,r])=>{let n=re(t,s,r),i=r.
cases.map(({id:o,test:c,mean:a,min:l,matchRate:f,checks:u},p)=>Rs(n[p],[c===void 0?"":F(c),F(o),...[a,l,f].map(h=>N(h,1)),rt(u,n[p])]));return at(`${Sn(s)}: ${A(i.length,"case")}`,ue(["","Test","Case",
"Mean:","Min:","Match rate:","Expected"],i,e))})}function xn(t,e=Number.POSITIVE_INFINITY){let s=Ea(t,Number.POSITIVE_INFINITY);for(let r=1e3;Buffer.byteLength(s)>e&&r>0;)r=Math.floor(r*.7),s=Ea(t,r);return s}function M0(t){return`## \u26A0\uFE0F hashproof co\
uld not run

${ya(t.slice(0,8e3))}
`}function Ea(t,e){let{outcome:s,headline:r,scope:n}=st(t);return`${[`## ${vn[s]} hashproof: ${r}`,ot(n),...Dp(t,e),...Sa(t,e),...va(t,e),ka(t,e),Ta(t,e),...Oa(t,e),xe(t.notices,Math.min(e,20)),...$a(
t,e)].filter(Boolean).join(`

`)}
`}function Dp({failures:t,accepted:e},s){let r=i=>xe(i.map(({message:o})=>o),Math.min(s,10));return[...[...new Set(t.map(({kind:i})=>i))].flatMap(i=>[`### Failed: ${i}`,r(t.filter(o=>o.kind===i)),it[i]]),
...e.length>0?["### Accepted",r(e)]:[]]}var Ia=qe(Pa(),1);function Kp(t,e=!1){let{bold:s,dim:r,green:n,red:i,yellow:o}=Ia.default.createColors(e),c={pass:n("\u2713"),fail:i("\u2717"),ungated:r("\u2013")},a=[];for(let[g,m]of Object.entries(t.hashers)){let d=m.
cases.reduce((v,{id:T})=>Math.max(v,T.length),16),y=(v,T,$)=>`  ${v} ${q(T).padEnd(d)}  ${$}`,b=v=>v.map(T=>T.padStart(6)).join("  ");a.push(`${s(q([g,m.version??[]].flat().join(" ")))} ${r(`(${nt(m)}\
)`)}`),m.cases.length>0&&a.push(r(y(" ","",b(["mean","min","match"]))));let S=re(t,g,m);for(let[v,{id:T,mean:$,min:I,matchRate:O,checks:M}]of m.cases.entries()){let U=S[v],de=b([$,I,O].map(L=>N(L,1)));
a.push(y(c[U],T,`${de}  ${r(rt(M,U))}`))}for(let v of m.curves)a.push(y(c[v.outcome],v.id,`${Ms(v)}  ${Se(v)}`));a.push(y(c[m.distinct?.outcome??"ungated"],"different images",ve(m)),"")}for(let[g,m]of js(
t.hashers)){let{advice:d}=m.distinct;if(a.push(q(ct(g,m))),d.threshold===void 0||d.recall===void 0)continue;let y=`matches ${N(d.recall,1)} of copies and would miss ${ft(d)}`;a.push(r(q(`  For ${lt(d.
target)}, \`threshold: ${d.threshold}\` ${y}. ${ut(d)}`).trimEnd()))}a.at(-1)&&a.push("");for(let g of t.comparisons){let m=et(g).filter(({id:d,verdict:y})=>d===void 0||y!=="unclear");a.push(q(we(g,t)));
for(let{id:d="overall",figure:y,text:b,verdict:S}of m)a.push(`  ${q(d)}, ${y}: ${b} ${(S==="worse"?i:r)(le[S])}`)}a.at(-1)&&a.push("");let l=t.baseline?tt(t.baseline):[];for(let g of[...l,...t.notices])
a.push(`${o("note")} ${q(g)}`);for(let{message:g}of t.accepted)a.push(`${o("accepted")} ${q(g)}`);for(let{message:g}of t.failures)a.push(`${c.fail} ${q(g)}`);for(let g of new Set(t.failures.map(({kind:m})=>m)))
a.push(r(it[g]));a.at(-1)&&a.push("");let{outcome:f,headline:u,scope:p}=st(t),h={pass:n("PASS"),fail:i("FAIL"),ungated:o("UNCHECKED")}[f];return`${[...a,`${s(h)}: ${u}. ${q(p)}`].join(`
`)}
`}function Up(t){return t.length===0?`The history is empty.
`:[...new Set(t.flatMap(({hashers:s})=>Object.keys(s)))].map(s=>`${q(s)}

${Yp(t,s)}
`).join(`
`)}var Vp=["mean","matchRate","differentMean","falseMatchRate"];function Yp(t,e){let s=[],r=({hashers:o,status:c})=>JSON.stringify([o[e].fingerprint,o[e].version,c]);for(let o of t.filter(({hashers:c})=>Object.
hasOwn(c,e))){let c=s.at(-1);c&&r(c[0])===r(o)?c.push(o):s.push([o])}let n=s.map((o,c)=>{let{date:a,commit:l="",status:f}=o[0],u=o.at(-1).hashers[e],p=s.slice(0,c).findLast(([g])=>g.status==="pass")?.
at(-1)?.hashers[e],h=Vp.map(g=>{let[m,d]=[u[g],p?.[g]];return m===void 0?"":N(m)+(d===void 0||N(d)===N(m)?"":m>d?" \u25B2":" \u25BC")});return[a.slice(0,10),l.slice(0,7),u.version??"",u.fingerprint.slice(
0,8),`${o.length}`,f,...h].map(q)});return Ls([["Since","Commit","Version","Model","Runs","Status","Copies","Match rate","Different","False matches"],...n])}import{existsSync as pb}from"node:fs";import{existsSync as fb}from"node:fs";import{statSync as Ry}from"node:fs";import{isDeepStrictEqual as _y}from"node:util";var Ma=.01,qa=.9,jt=je(G(),{description:"The hashers that this is for; all if left out.",examples:[["pdq"]]}),Oe=t=>E(z(t)),Jp=Q({hashers:E(jt),"min-auc":Oe("The area under the ROC curve."),"max-equal\
-error-rate":Oe("The rate at which misses and false matches are equally common."),"min-recall":Oe("The share of edited copies that match at the target false-match rate."),"min-recall-at-precision":Oe(
"The same at the target precision."),"min-average-precision":Oe("Micro-average precision."),"min-separation":Oe("Mean similarity of edited copies, less that of different images."),"max-misidentified":Oe(
"The share of edited copies that are nearer to another image than to their own."),"max-look-alike-gap":Oe("How far any category's mean similarity may lie above that between categories."),"min-effectiv\
e-bits":E(_e({minimum:0,description:"The effective number of bits."}))},{minProperties:1}),Bs=(t,e)=>It({minimum:1,description:t,examples:[e]}),Wp=Q({database:Bs("Known images that each query is compa\
red with.",1e6),queries:Bs("Unrelated images that are looked up.",1e9),"flag-after":E(Bs("An account is flagged at this many matching images.",30)),accounts:E(Bs("The accounts that share the queries e\
venly.",1e6))},{description:"Estimates the false matches of a system of this size.",examples:[{database:1e6,queries:1e9}],dependencies:{"flag-after":["accounts"],accounts:["flag-after"]}}),Ca=G({minLength:1}),
La=Q({"max-false-match-rate":z("The largest share of pairs of different images that may match.",{default:Ma}),extra:E(je(Ca,{description:"More images, named as `fixtures` are. They are hashed but not \
edited.",examples:["more-photos"]})),same:E(Re(je(Ca),{description:"Groups of views of one item, each a folder, a glob or a list. They are no false matches.",examples:[[["a.jpg","b.jpg"]]]})),"target-\
false-match-rate":E(z("The rate for recall, ranking and threshold advice; `max-false-match-rate` if left out.",{examples:[1e-4]})),"target-precision":z("The precision at which recall is also given.",{
default:qa}),scale:E(Wp),expect:E(je(Jp,{description:"Limits on each hasher's figures; a list, to give hashers their own.",examples:[{"min-auc":.95}]}))});function Dt(t,e,s,r){let n=s===void 0?r:[s].flat();
for(let[i,o]of n.entries())typeof o=="string"&&r.length>0&&!r.includes(o)&&t.report([...e,i],`unknown hasher ${w(o)}. ${D(o,r)}`);return n}function Ra(t,e,s){let r=typeof e=="object"?e:{},n=r["max-fal\
se-match-rate"]??Ma,i=[r.expect??[]].flat().flatMap((o,c)=>{let a=Array.isArray(r.expect)?["distinct","expect",c]:["distinct","expect"],l=Dt(t,[...a,"hashers"],o.hashers,s),f=Uo.filter(u=>o[u]!==void 0);
return f.length===0&&t.report(a,"this expects nothing. For example, add min-auc: 0.95"),f.map(u=>({expect:u,limit:o[u],line:t.lineOf([...a,u]),hashers:l}))});return{...e?{gate:{limit:n,line:t.lineOf([
"distinct","max-false-match-rate"])}}:{},targetRate:r["target-false-match-rate"]??n,targetPrecision:r["target-precision"]??qa,scale:r.scale,limits:i}}var Da=qe(gp(),1);import{readFileSync as Gp,statSync as zp}from"node:fs";var kn=["match","differ"],_a=["a","b","expect"],ja=t=>E(Re(Re(G({minLength:1}),{minItems:2,maxItems:2,examples:[["a.jpg","b.jpg"]]}),{minItems:1,description:t,examples:[[["a.jpg","b.jpg"]]]})),Fa=Q({match:ja(
"Pairs of files that must match, such as real re-uploads."),differ:ja("Pairs that must not, such as known collisions and look-alikes."),file:E(G({minLength:1,description:"A CSV file of more pairs, wit\
h the columns a, b and expect.",examples:["pairs.csv"]})),hashers:E(jt)},{minProperties:1,description:"Files that must or must not match.",examples:[{match:[["a.jpg","b.jpg"]]}]});function Ba(t,e,s,r){
if(!s)return[];let n=Dt(t,["pairs","hashers"],s.hashers,r),i=kn.flatMap(o=>(s[o]??[]).map((c,a)=>{let l=["pairs",o,a];return{paths:c,expect:o,line:t.lineOf(l),complain:f=>t.report(l,f)}}));return i.length===
0&&s.file===void 0&&t.report(["pairs"],'no pair is listed. Add "match", "differ" or "file".'),[...i,...s.file===void 0?[]:Qp(t,e,s.file)].map(o=>({...o,hashers:n}))}function Qp(t,e,s){let r=["pairs","\
file"],n=u=>(t.report(r,u),[]),i=K(e,s);if(!zp(i,{throwIfNoEntry:!1})?.isFile())return n(`there is no file ${w(s)}. Paths are relative to the spec.`);let o=new TextDecoder().decode(Gp(i)).replace(/\r\n?/g,
`
`),a=[",",";","	","|"].map(u=>{let{data:p,errors:h}=Da.default.parse(o,{delimiter:u,transform:d=>d.trim()}),g=d=>_a.map(y=>d.findIndex(b=>b.toLowerCase()===y)),m=p.findIndex(d=>!g(d).includes(-1));return{
data:p,errors:h,header:m,columns:g(p[m]??[])}}).find(({header:u})=>u>=0);if(!a)return n(`${w(s)} has no header row. Save it as UTF-8 CSV with the columns ${_a.join(", ")}.`);let[l]=a.errors;if(l)return n(
`${w(s)}, row ${(l.row??0)+1}: ${l.message}. Check its quotes.`);let f=[...a.data.entries()].filter(([u,p])=>u>a.header&&p.some(Boolean));return f.length===0?n(`${w(s)} lists no pair. Add rows below i\
ts header.`):f.flatMap(([u,p])=>{let h=b=>t.report(r,`${w(s)}, row ${u+1}: ${b}`),[g="",m="",d=""]=a.columns.map(b=>p[b]),y=kn.find(b=>b===d.toLowerCase());return g&&m&&y?[{paths:[g,m],expect:y,line:t.
lineOf(r),complain:h}]:(h(g&&m?`"expect" cannot be ${w(d)}. ${D(d,kn)}`:'it needs a path under both "a" and "b".'),[])})}var Tn=.02,Ha=Q({tolerance:z("How far a figure may fall below the baseline's.",{default:Tn}),compatible:E(ce({if:{type:"number"},then:{type:"number",minimum:0,maximum:1,examples:[.99]},else:{enum:["ex\
act",!1]},description:"What stored hashes must survive: `exact`, the share of fixtures that must still match their old hash, or `false`. By default 0.99 for models and embeddings, and `exact` for the \
rest."})),against:E(ce({type:"object",additionalProperties:{type:"string"},description:"Compares hashers of this spec with each other: each key is judged against the hasher that it names.",examples:[{
v2:"v1"}]}))},{description:"How a run is compared with its baseline.",examples:[{tolerance:Tn}]});function Ka(t,e,s){let r=e,n=typeof r?.against=="object"?Object.entries(r.against??{}):[];for(let[i,o]of n){
let c=["regression","against",i];for(let[a,l]of[[i,"key"],[String(o),"value"]])s.includes(a)||t.report(c,`unknown hasher ${w(a)}. ${D(a,s)}`,l);i===o&&t.report(c,`${w(i)} is compared with itself. Name\
 another hasher.`)}return{tolerance:Tn,...r,line:t.lineOf(["regression"])}}var Xp=Q({"min-similarity":E(z("Every edited copy is at least this similar to its original.")),"mean-similarity":E(z("The mean over the fixtures is at least this.")),"match-rate":E(z("At least this sh\
are of the edited copies reach the hasher's threshold.")),"max-similarity":E(z("No edited copy is more similar than this: for edits that must change the hash.")),"holds-to":E(_e({description:"With a r\
ange: copies keep matching up to this value. `match-rate` is then the share that must.",examples:[5]}))},{minProperties:1,description:"Limits for each case of the test. Without them it is measured but\
 not gated.",examples:[{"min-similarity":.85}]}),Ua={threshold:E(z("The similarity at or above which two images match.",{examples:[.85]})),version:E(ce({type:["string","number"],description:"This mode\
l's name in reports."}))};function Zp(t,e,s={}){let r=Q({name:E(ce({type:["string","number"],description:"Shown in reports."})),transform:E(ce({...e,description:"A transform, or a list of them applied\
 in turn. A list of values for a parameter makes one case each.",examples:[{jpeg:{quality:60}}]})),preset:E(G({description:"A ready-made list of tests, in place of `transform`.",examples:["everyday"],
...s})),hashers:E(jt),expect:E(Xp)},{oneOf:[{required:["transform"]},{required:["preset"]}],examples:[{transform:"grayscale"}]});return Q({fixtures:je(G({minLength:1}),{description:'A folder, a file, \
a glob, or a list of them; "!" excludes.',examples:["photos"]}),decode:ks(jo,{default:"viewer",description:"`viewer`: what a browser shows. `stored`: the file's own samples, as Pillow reads them."}),"\
max-size":E(It({minimum:1,description:"Shrinks larger images to this many pixels on their longer side, before anything else.",examples:[1024]})),seed:It({default:0,description:"Seeds the random transf\
orms."}),private:E(Bo({description:"Keeps pictures, file names and the hashes of single images out of all output."})),hashers:ce({type:"object",additionalProperties:t,minProperties:1,description:"The \
hashers under test, by name.",examples:[{pdq:{type:"pdq"}}]}),tests:Re(r,{default:[],description:"The edits to try.",examples:[[{transform:"grayscale"}]]}),pairs:E(Fa),regression:E(Ha),distinct:ce({...La,
type:["object","boolean"],default:{},description:"The check that different fixtures do not match. `false` measures without gating.",examples:[{"max-false-match-rate":.01}]})},{title:"hashproof spec",examples:[
{fixtures:"photos",hashers:{pdq:{type:"pdq"}}}]})}var $n=Zp(ln(),ln());import{statSync as qy}from"node:fs";function Va(t){return{type:"object",properties:{from:{...t,description:"The weak end."},to:{...t,description:"The strong end."},steps:{type:"integer",minimum:1,maximum:1e3,description:"How many equal \
steps lead from one end to the other. If left out, up to about 20 round ones.",examples:[10]}},required:["from","to"],additionalProperties:!1}}function En({from:t,to:e},s){return s>=Math.min(t,e)&&s<=
Math.max(t,e)}function Ya(t,e,s=t.from){let{from:r,to:n,steps:i}=t,o=i?Array.from({length:i-1},(l,f)=>r+(n-r)*(f+1)/i):em(Math.min(r,n),Math.max(r,n),e),c=e?0:Math.min(100,Math.max(0,4-Math.floor(Math.
log10(Math.abs(n-r)))));return[...new Set([r,n,s,...o.map(l=>Number(l.toFixed(c)))])].filter(l=>En(t,l)).sort((l,f)=>n>r?l-f:f-l)}function em(t,e,s){let r=Math.max((e-t)/20,s?1:0),n=[1,2,2.5,5,10].map(
i=>i*10**Math.floor(Math.log10(r))).find(i=>i>=r*(1-1e-9)&&(!s||Number.isInteger(i)));return Array.from({length:21},(i,o)=>(Math.ceil(t/n)+o)*n)}var Nn=t=>t.type,Wa=t=>Nn(t)==="array",Pn=t=>Nn(t)==="integer",In=t=>Nn(t)==="number"||Pn(t),Ja=(t,e,s)=>({if:t,then:e,else:s});function Ga(t,e){return Array.isArray(e)&&(!Wa(t)||Array.isArray(e[0]))}
var An=new WeakMap;function za(t){if(!An.has(t)){let e=Object.entries(t.properties).map(([n,i])=>{let{description:o,examples:c,default:a,...l}=i,f={...l,description:o,examples:c??(a===void 0?void 0:[a])},
u=Wa(i)?{type:"array",minItems:1,items:{type:"array"}}:{type:"array"},p=In(i)?Ja({type:"object"},Va(f),f):f,h=Ja(u,{minItems:1,items:f,examples:f.examples},p);return[n,{...h,description:o,examples:c,...a===
void 0?{}:{default:a}}]}),s=Object.entries(t.properties).filter(([n])=>t.required.includes(n)),r=Object.fromEntries(s.map(([n,i])=>[n,i.examples?.[0]]));An.set(t,{...t,properties:Object.fromEntries(e),
examples:[r]})}return An.get(t)}var Hf=qe(dp(),1),Kf=qe(gs(),1);var Ff;function Ot(t,e,s,r){Ff??=new Hf.Ajv({allErrors:!0,verbose:!0,useDefaults:!0,strict:!1,meta:!1,validateSchema:!1,code:{optimize:!1}});let n=Ff.compile(s);if(n(r))return!0;let i=n.errors.filter(
({keyword:c,schemaPath:a})=>c!=="if"&&!a.includes("/oneOf/")),o=new Set;for(let c of i.toSorted((a,l)=>+(a.keyword==="required")-+(l.keyword==="required"))){let a=[...e,...c.instancePath.split("/").slice(
1).map(Ay)];if(c.keyword==="additionalProperties"){let l=c.params.additionalProperty,f=l.includes(":")?"Put a space after the colon.":D(l,Object.keys(c.parentSchema.properties));o.add(c.instancePath+f),
t.report([...a,l],`unknown key ${w(l)}. ${f}`,"key")}else if(c.keyword==="required"){let l=c.params.missingProperty;if(o.has(c.instancePath+D(l,[l])))continue;t.report(a,`${Bf(a)} needs ${w(l)}. ${Uf(
l,c.parentSchema.properties[l])}`,"key")}else t.report(a,`${Bf(a)} ${Iy(c,a)}`)}return!1}function Ay(t){return t.replaceAll("~1","/").replaceAll("~0","~")}function mo(t){return t.map(String).findLast(
e=>!/^\d+$/.test(e))}function Bf(t){let e=mo(t);return e===void 0?t.length===0?"the spec":"this entry":e===String(t.at(-1))?w(e):`an entry of ${w(e)}`}function Ny(t){return(0,Kf.stringify)(t,{collectionStyle:"\
flow",lineWidth:0}).trim()}function Uf(t,e){let s=e.examples?.[0]??e.default??e.enum?.[0];return s===void 0?e.description??"Add it.":`For example, ${t===void 0?"":`${t}: `}${Ny(s)}`}var Py={object:"a \
mapping",array:"a list",string:"text",number:"a number",integer:"a whole number",boolean:"true or false"};function Iy({keyword:t,data:e,params:s,parentSchema:r,message:n},i){let o=r,c=mo(i)===String(i.
at(-1))?mo(i):void 0,a=My(e,o)??Uf(c,o);switch(t){case"type":return`must be ${[o.type].flat().map(f=>Py[f]).join(" or ")}, ${e===null?"but is empty":`not ${po(e)}`}. ${a}`;case"enum":return`cannot be ${po(
e)}. ${D(String(e),o.enum.map(String))}`;case"minimum":case"maximum":case"exclusiveMinimum":case"exclusiveMaximum":return`must be ${Cy(o)}, not ${e}. ${a}`;case"minItems":case"maxItems":case"minLength":case"\
minProperties":return`${o.maxItems?`must list ${o.maxItems} values`:"is empty"}. ${a}`;case"oneOf":return`takes exactly one of ${o.oneOf.map(({required:l})=>w(l[0])).join(" and ")}. ${a}`;case"pattern":
return`cannot be ${po(e)}. ${a}`;case"dependencies":return`has ${w(s.property)}, which only goes with ${w(s.missingProperty)}. Remove it.`;default:return`${n}. ${a}`}}function po(t){return typeof t!="\
object"||t===null?JSON.stringify(t):Array.isArray(t)?"a list":"a mapping"}function Cy({minimum:t,maximum:e,exclusiveMinimum:s,exclusiveMaximum:r}){return t!==void 0&&e!==void 0?`from ${t} to ${e}`:Object.
entries({"at least":t,above:s,"at most":e,below:r}).flatMap(([i,o])=>o===void 0?[]:[`${i} ${o}`]).join(" and ")}function My(t,e){let s=[e.type].flat(),r=/^(-?\d*[.,]?\d+)\s*(%?)$/.exec(String(t));if(!r||
Array.isArray(t)||!(s.includes("number")||s.includes("integer")))return;let n=Number(r[1].replace(",",".")),i=e.maximum??e.exclusiveMaximum??Number.POSITIVE_INFINITY,o=n;return i===100&&n>0&&n<1?o=n*100:
i!==100&&(r[2]||i<=16&&n>i&&n<=200)&&(o=n/100),o=Number(o.toPrecision(12)),o<=i&&o>=(e.minimum??e.exclusiveMinimum??o)&&o!==t?`Write ${o}.`:void 0}var ys=2e4;function bs(t,e,s,r,n){let i;return{chains:Yf({source:t,folder:e,expand:(a,l,f)=>{let u=w(a.parameter),p=g=>(t.report(l,g),[]);if(i)return p(`a test takes one range, and ${u} is a second. G\
ive it a list of values.`);if(a.from===a.to)return p(`the range of ${u} ends where it starts. Write ${a.to}.`);let h=typeof n=="number"?n:void 0;return f&&!Number.isInteger(h??0)?p(`${u} is a whole nu\
mber, so "holds-to" must be one.`):(i=a,Ya(a,f,h))}},s,r),range:i}}function Yf(t,e,s){if(Array.isArray(s)&&s.length===0)return t.source.report(e,"the chain is empty. For example, transform: [grayscale\
, flip]"),[];let r=Array.isArray(s)?s.map((n,i)=>Vf(t,[...e,i],n,i)):[Vf(t,e,s,0)];return Wf(t.source,e,r)}function Vf(t,e,s,r){let{source:n}=t,i=typeof s=="string"?[[s,{}]]:he(s)?Object.entries(s):[],
[o,c]=i;if(!o)return n.report(e,"a transform is a name, or a name with its parameters. For example, { jpeg: { quality: 60 } }"),[];let[a,l]=o,f=typeof s=="string"?e:[...e,a],u=Qe.get(a);if(!u)return n.
report(f,`unknown transform ${w(a)}. ${D(a,[...Qe.keys()])}`,typeof s=="string"?"value":"key"),[];if(c){let[m]=c,d=Qe.has(m)?`To chain them, write a list: [${a}, ${m}].`:`Indent ${w(m)} ${m in u.params.
properties?`under ${w(a)}`:"as a key of the test"}.`;return n.report([...e,m],`a step holds one transform, but ${w(m)} follows ${w(a)}. ${d}`,"key"),[]}if(a==="one-of")return Ly(t,f,l);let p=l??{};if(!Ot(
n,[...e,a],za(u.params),p))return[];let h=Object.entries(p).map(([m,d])=>{let y=u.params.properties[m];return(In(y)&&he(d)?t.expand({...d,link:r,parameter:m},[...f,m],Pn(y)):Ga(y,d)?d:[d]).map(S=>[m,S])}),
g=Wf(n,f,h).map(m=>({name:a,params:Object.fromEntries(m)}));for(let m of new Set(g.map(d=>u.objection?.(d.params))))m&&n.report(f,m);for(let m of new Set(g.flatMap(d=>u.files?.(d.params)??[])))qy(K(t.
folder,m),{throwIfNoEntry:!1})?.isFile()||n.report([...f,...Jf(p,m)??[]],`there is no file ${w(m)}. Paths are relative to the spec.`);return g}function Ly(t,e,s){if(!Array.isArray(s)||s.length===0)return t.
source.report(e,'"one-of" takes a list of transforms. For example, { one-of: [flip, grayscale] }'),[];let r=(i,o)=>(t.source.report(o,'a range cannot stand inside "one-of". Give a list of values to ch\
oose from.'),[]),n=[];for(let[i,o]of s.entries())if(n.push(...Yf({...t,expand:r},[...e,i],o)),n.length>ys)return t.source.report(e,Fr(n.length)),[];return n.length>0?[{name:"one-of",params:{choices:n}}]:
[]}function Jf(t,e){if(t===e)return[];for(let[s,r]of typeof t=="object"&&t?Object.entries(t):[]){let n=Jf(r,e);if(n)return[s,...n]}}function he(t){return typeof t=="object"&&t!==null&&!Array.isArray(t)}
function Wf(t,e,s){let r=s.reduce((n,{length:i})=>n*i,1);return r>ys?(t.report(e,Fr(r)),[]):r===0?[]:s.reduce((n,i)=>n.flatMap(o=>i.map(c=>[...o,c])),[[]])}function Fr(t){return`this makes ${A(t,"case")}\
, past the limit of ${A(ys,"case")}. Sweep fewer values.`}function jy({type:t,options:e}){return{...e,properties:{type:Ts(t),...e.properties,...Ua},required:["type",...e.required??[]]}}function Gf(t,e,s,r){let n=["hashers",s],i=[...be.keys()];if(!he(r)||typeof r.
type!="string"){let h=[r,s].find(g=>be.has(g))??"pdq";t.report(n,`hasher ${w(s)} needs a "type", one of ${i.join(", ")}. For example, { type: ${h} }`,"key");return}let o=be.get(r.type);if(!o){t.report(
[...n,"type"],`unknown hasher type ${w(r.type)}. ${D(r.type,i)}`);return}if(Array.isArray(r.command)&&(r.command=r.command.map((h,g)=>Dy(h,t.typedAt([...n,"command",g])))),!Ot(t,n,jy(o),r))return;let{
type:c,threshold:a,version:l,...f}=r,u={name:s,type:c,options:f,folder:e};for(let{key:h,message:g}of o.check?.(f)??[])t.report([...n,...h],g);for(let{key:h,path:g,pattern:m}of As(u))if(!(m?Xo(e,g).length>
0:Ry(K(e,g),{throwIfNoEntry:!1})?.isFile())){let y=/^https?:/.test(g)?"A download is written { url, sha256 }.":"Paths are relative to the spec.";t.report([...n,...h],`there is no file ${w(g)}. ${y}`)}
let p=a??o.defaultThreshold(f);if(p===void 0){t.report(n,`hasher ${w(s)} needs a "threshold", because it has no default. For example, threshold: 0.9`,"key");return}return{...u,...a===void 0&&o.kindUnknown?
{bitsOnly:!0}:{},threshold:p,...l===void 0?{}:{version:t.typedAt([...n,"version"])}}}function Dy(t,e){return _y(t,{file:null})?"{file}":e??t}function ho(t){let e=be.get(t)?.options;if(!e||e.required?.
length)return;let s=Object.entries(e.properties).flatMap(([r,n])=>"default"in n?[[r,n.default]]:[]);return{name:t,type:t,options:Object.fromEntries(s),folder:process.cwd()}}import{readFile as rb,stat as nb}from"node:fs/promises";import{dirname as ib,resolve as ob}from"node:path";import{statSync as Gy}from"node:fs";import{posix as zy,relative as Qy,sep as Xy}from"node:path";import{existsSync as Fy}from"node:fs";import{readdir as By,stat as Hy}from"node:fs/promises";import{basename as Ky,join as Uy,relative as zf,resolve as Vy,sep as Qf}from"node:path";var Xf=/\.(jpe?g|jpe|jfif|a?png|webp|avifs?|gif|tiff?|svg|hei[cf]|bmp|jxl|jp2|ico|psd|p[bgpn]m|tga|dng)$/i,Yy=/^(readme|licen[cs]e|copying|notice|thumbs\.db$|desktop\.ini$)|\.(txt|md|[ct]sv|json|ya?ml|xmp|xml)$/i;
async function Zf(t,e,s){let r=new Set,n=new Set,i=new Set;for(let[l,f]of[s].flat().entries()){let{files:u,hidden:p=[],named:h}=await Jy(e,f.replace(/^!/,"")),g=m=>h||Xf.test(m);for(let m of u)(f.startsWith(
"!")?n:g(m)?r:i).add(m);for(let m of p)(f.startsWith("!")?n:i).add(m);if(!f.startsWith("!")&&!u.some(g)){let m=Array.isArray(s)?["fixtures",l]:["fixtures"];t.report(m,`found no image at ${w(f)}. Name \
a folder, file or glob, relative to the spec.`)}}t.throwIfReported();let o=l=>[...l].filter(f=>!n.has(f)).map(f=>({file:f,path:zf(e,f).replaceAll(Qf,"/")})).sort((f,u)=>f.path<u.path?-1:1),c=o(r);c.length===
0&&t.report(["fixtures"],'every image is excluded. Add a folder, or drop a "!" entry.'),t.throwIfReported();let a=o(i).filter(({file:l})=>!r.has(l)&&!Yy.test(Ky(l)));return{fixtures:c,passedOver:a.map(
({path:l})=>l)}}async function Jy(t,e){let s=K(t,e),r=await Hy(s).catch(()=>{});if(r?.isFile())return{files:[s],named:!0};let[n,i]=r?["**",s]:[e.replaceAll("\\","/"),t],o=await ge(n,{cwd:i,absolute:!0,
caseSensitiveMatch:!1}),{broken:c=[],hidden:a=[]}=r?await Wy(s):{};return{files:[...o.map(l=>Vy(l)),...c],hidden:a,named:!1}}async function Wy(t){let s=(await By(t,{recursive:!0,withFileTypes:!0})).filter(
n=>Xf.test(n.name)&&!n.name.startsWith("._")&&!n.isDirectory()).map(({parentPath:n,name:i})=>Uy(n,i)),r=n=>zf(t,n).split(Qf).some(i=>i.startsWith("."));return{broken:s.filter(n=>!r(n)&&!Fy(n)),hidden:s.
filter(r)}}function eu({paths:t,expect:e,hashers:s}){let r=t.map(n=>zy.join(n.replaceAll("\\","/"),".")).sort();return{digest:W(JSON.stringify([e,r])).slice(0,12),hashers:s}}async function tu(t,e,s){let r=(p,h)=>Zf(
{...t,report:([,...g],m)=>t.report([...p,...g],m)},e,h),{fixtures:n,passedOver:i}=await r(["fixtures"],s.fixtures),o=s.extra===void 0?void 0:await r(["distinct","extra"],s.extra),c=Zy(n),a=new Map(c.map(
({file:p},h)=>[p,h])),l=p=>a.get(p.file)??a.set(p.file,c.push(p)-1).get(p.file);for(let p of o?.fixtures??[])l({...p,role:"extra"});let f=[];for(let[p,h]of(s.same??[]).entries()){let g=["distinct","sa\
me",p],m=(await r(g,h)).fixtures.flatMap(({file:d})=>a.get(d)??[]);m.length<2&&t.report(g,"this group has fewer than two of the run's images. List a group's files together, as [a.jpg, b.jpg]."),f.push(
m)}let u=s.pairs.map(({paths:p,complain:h,...g})=>{let[m,d]=p.map(y=>{let b=K(e,y);return Gy(b,{throwIfNoEntry:!1})?.isFile()||h(`there is no file ${w(y)}. Paths are relative to the spec.`),l({file:b,
path:Qy(e,b).replaceAll(Xy,"/"),role:"listed"})});return m===d&&h("this pairs a file with itself. Name two files."),{a:m,b:d,...g}});return t.throwIfReported(),f.push(...u.filter(({expect:p})=>p==="ma\
tch").map(({a:p,b:h})=>[p,h])),{fixtures:n,passedOver:[...new Set([...i,...o?.passedOver??[]])],images:c,relations:{same:f,pairs:u}}}function Zy(t){let e=t.map(({path:r})=>r.split("/").slice(0,-1)),s=0;
for(;e.length>0&&e.every(r=>s<r.length&&r[s]===e[0][s]);)s++;return t.map((r,n)=>({...r,category:e[n][s]}))}var _=qe(gs(),1);var kt=class extends k{problems;constructor(e){let s=e.toSorted((n,i)=>n.line-i.line||n.column-i.column),r=s.map(({file:n,line:i,column:o,message:c})=>q(`${n}:${i}:${o}: ${c}`));super([...new Set(r)].
join(`
`)),this.problems=s.filter((n,i)=>r.indexOf(r[i])===i)}},eb={DUPLICATE_KEY:"Remove or rename one of the two.",TAB_AS_INDENT:"Indent with spaces.",TAG_RESOLVE_FAILED:'Put text that starts with "!" in q\
uotes.',BAD_DQ_ESCAPE:"Write paths with forward slashes, or in single quotes.",MULTIPLE_DOCS:'Remove the "---" line.'};function ws(t,e){let s=new _.LineCounter,r=(0,_.parseDocument)(t,{lineCounter:s,merge:!0,
prettyErrors:!1,stringKeys:!0}),n=[],i=(l,f)=>{let{line:u,col:p}=s.linePos(l);n.push({file:e,line:Math.max(1,u),column:Math.max(1,p),message:f})},o=()=>{if(n.length>0)throw new kt(n)},[c]=[...r.errors,
...r.warnings].sort((l,f)=>l.pos[0]-f.pos[0]);if(c){let l=eb[c.code]??"Check the indentation, brackets and quotes here.";i(c.pos[0],`not valid YAML: ${c.message.split(/[;\n]/)[0]}. ${l}`)}(0,_.visit)(
r,{Alias(l,f){f.resolve(r)||i(f.range[0],'no such anchor. Put text that starts with "*" in quotes.')}}),o();let a;try{a=JSON.parse(JSON.stringify(r.toJS({maxAliasCount:tb})??null))}catch(l){i(0,`its a\
liases cannot be expanded (${H(l).split(`
`)[0]}). Write the values out.`)}return o(),{value:a,lineOf:l=>s.linePos(su(r,l,"key")).line,typedAt(l){let{node:f,found:u}=ru(r,l);return u&&(0,_.isScalar)(f)?f.source:void 0},report:(l,f,u="value")=>i(
su(r,l,u),f),throwIfReported:o}}var tb=1e4;function su(t,e,s){let{key:r,node:n,found:i}=ru(t,e),o=!(0,_.isNode)(n)||n.range[0]===n.range[1],c=s==="key"||!i||o?r??n:n;return(0,_.isNode)(c)?c.range[0]:0}
function ru(t,e){let s=i=>(0,_.isAlias)(i)?i.resolve(t):i,r=(i,o)=>{if((0,_.isSeq)(i))return Number(o)in i.items?{node:s(i.items[Number(o)]),found:!0}:void 0;if(!(0,_.isMap)(i))return;let c=i.items.find(
({key:l})=>(0,_.isScalar)(l)&&l.source===String(o));if(c)return{key:c.key,node:s(c.value),found:!0};let a=s(i.items.find(({key:l})=>(0,_.isScalar)(l)&&l.source==="<<")?.value);return((0,_.isSeq)(a)?a.
items:[a]).map(l=>r(s(l),o)).find(Boolean)},n={node:t.contents,found:!0};for(let i of e){let o=r(n.node,i);if(!o)return{...n,found:!1};n=o}return n}function nu(t,e,s,r,n){let i=Dt(t,[...s,"hashers"],r.hashers,n),o=r.name===void 0?void 0:t.typedAt([...s,"name"])??String(r.name),c={values:r.expect??{},lineOf:h=>t.lineOf([...s,"expect",h])},a=c.values["\
holds-to"],l=h=>{typeof a=="number"&&t.report([...s,"expect","holds-to"],`"holds-to" ${h}`)};if(typeof r.preset=="string")return l("needs a test with one range, and a preset is many tests. Write that \
test out."),sb(t,e,s,r.preset,o,c).map(h=>({...h,hashers:i}));if(!("transform"in r))return[];let f=bs(t,e,[...s,"transform"],r.transform,a),{range:u,chains:p}=f;return u&&!En(u,a??u.from)?l(`must lie \
in the range, from ${u.from} to ${u.to}. Change it, or widen the range.`):!u&&p.length>0&&l("needs a parameter that is a range. For example, { rotate: { degrees: { from: 0, to: 45 } } }"),iu(f,o,c).map(
h=>({...h,hashers:i}))}function sb(t,e,s,r,n,i){let o=na(r);if(!o)return t.report([...s,"preset"],ia(r)),[];let c=ws(o,`preset ${r}`),a=c.value.tests.flatMap((l,f)=>{let u={...l.expect,...i.values},p=bs(
c,e,["tests",f,"transform"],l.transform,u["holds-to"]);return iu(p,[n,l.name].filter(Boolean).join(": ")||r,{...i,values:u})});return c.throwIfReported(),a.map(l=>({...l,preset:r}))}function iu({chains:t,
range:e},s,{values:r,lineOf:n}){let{"holds-to":i,"match-rate":o}=r,c=Vo.flatMap(p=>{let h=p==="match-rate"&&i!==void 0?void 0:r[p];return h===void 0?[]:[{expect:p,limit:h,line:n(p)}]}),a=t.map(p=>({id:sa(
p),...s===void 0?{}:{test:s},steps:p,limits:c}));if(!e)return a;let{link:l,parameter:f}=e,u=new Map;for(let p of a){let{name:h,params:g}=p.steps[l],m=Qe.get(h).units?.[f],d={id:ra(p.steps,l,f),parameter:f,
value:g[f],...m?{unit:m}:{},...i===void 0?{}:{holdsTo:{limit:i,line:n("holds-to")}},...i===void 0||o===void 0?{}:{matchRate:o}},y=u.get(d.id)??[];y.some(({id:b})=>b===p.id)||u.set(d.id,[...y,{...p,curve:d}])}
return[...u.values()].flat()}var ab=1<<20;async function Z(t){let e=await nb(t).catch(()=>{});if(!e||e.isDirectory())throw new k(`There is no spec file at ${w(t)}.`);if(e.size>ab)throw new k(`${w(t)} is past a spec's limit of 1 M\
iB.`);return cb(new TextDecoder().decode(await rb(t)),t)}function cb(t,e){let s=ws(t,e),r=ib(ob(e));Ot(s,[],lb(s.value),s.value);let n=he(s.value)?s.value:{},i=he(n.hashers)?n.hashers:{},o=Object.entries(
i).flatMap(([y,b])=>Gf(s,r,y,b)??[]),c=[];for(let[y,b]of(Array.isArray(n.tests)?n.tests:[]).entries())if(he(b)&&c.push(...nu(s,r,["tests",y],b,Object.keys(i))),c.length>ys){s.report(["tests",y],Fr(c.length));
break}let a=Ka(s,n.regression,Object.keys(i));s.throwIfReported();let{decode:l,seed:f,distinct:u,fixtures:p,pairs:h}=s.value,g=Object.keys(i),m=Ra(s,u,g),d={...typeof u=="object"&&u,fixtures:p,pairs:Ba(
s,r,h,g)};return s.throwIfReported(),{file:e,folder:r,decode:l,maxSize:s.value["max-size"],seed:f,private:s.value.private,hashers:o,cases:c,distinct:m,pairs:d.pairs.map(eu),regression:a,findFixtures:y=>tu(
y===void 0?s:{...s,report(){},throwIfReported(){}},y??r,d)}}function lb(t){let e=Object.entries($n.properties).map(([s,r])=>{let{default:n,examples:i}=r;return[s,he(t)&&s in t?r:{default:n,examples:i}]});
return{...$n,properties:Object.fromEntries(e)}}function ou(t){let e=ws(t,"transform"),[s,...r]=bs(e,process.cwd(),[],e.value).chains;return r.length>0&&e.report([],"a sweep or a range makes several im\
ages. Give each parameter one value."),e.throwIfReported(),s}function Br(t){return typeof t=="string"?t:`image of ${t.length} bytes`}async function au(t={}){let{setup:e,decode:s,maxSize:r}=await ub(t);await Ns(e,t.log);let n=await Ps([e],t),i={decode:t.decode??
s,maxSize:r,seed:0,folder:e.folder},o=async c=>{let a=await Promise.all(c.map(f=>n.run("hashFile",{...i,hashers:[e],input:f,name:Br(f)}))),l=a.flatMap((f,u)=>"unreadable"in f?[{name:Br(c[u]),reason:f.
unreadable}]:[]);if(l.length>0)throw Is(l);return a.flatMap(f=>"hash"in f?[f.hash]:[])};return{hashAll:o,hash:async c=>(await o([c]))[0],close:n.close}}async function Ss(t,e={}){let s=await au(e);try{
return await s.hashAll(t)}finally{await s.close()}}async function ub({hasher:t,spec:e}){let s=ho(t??"pdq"),r=e??(!s&&fb(V)?V:void 0),n=r===void 0?void 0:await Z(r),i=n?.hashers.map(({name:a})=>a)??[];
if(t===void 0&&i.length>1)throw new k(`Say which of the spec's hashers to use: ${ee(i,20)}.`);let o=n?.hashers.find(({name:a})=>a===(t??a))??s;if(o)return{setup:{...o,bitsOnly:!1},decode:n?.decode??"v\
iewer",maxSize:n?.maxSize};if(be.has(t))throw new k(`A hasher of type ${t} needs options. Define it in a spec, and give its name there.`);let c=[...i,...[...be.keys()].filter(a=>ho(a))];throw new k(`U\
nknown hasher ${w(t)}. ${D(t,[...new Set(c)])}`)}var mb=Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle r="48" fill="gray"/></svg>');async function hb(t,e={}){let s=a=>typeof a=="string"&&/^(0x)?[\da-f]+$/i.test(a)&&
!pb(a),r=t.filter(a=>!s(a)),n=e.hasher!==void 0||e.spec!==void 0,i=r.length>0||n?await Ss(r.length>0?r:[mb],e):[],[o]=i,c=t.map(a=>s(a)?db(a,o):i.shift());return c.map(a=>c.map(l=>fn(a,l)))}function db(t,e){
let s=t.toLowerCase().replace(/^0x/,"");if(!e)return{bits:s.length*4,hex:s};if(Ko(e))throw new k(`${w(t)} is a hex hash, but this hasher gives embeddings.`);if(s.length!==e.hex.length||BigInt(`0x${s}`)>>
BigInt(e.bits))throw new k(`${w(t)} is neither a file nor a hash of this hasher's ${e.bits} bits. Name the hasher that made it.`);return{bits:e.bits,hex:s}}import{randomUUID as Yw}from"node:crypto";import{lstatSync as Jw,rmSync as Ww,statSync as Gw}from"node:fs";import{mkdir as zw,readFile as Qw,writeFile as cp}from"node:fs/promises";import{basename as Xw,
dirname as Zw,extname as eS,isAbsolute as tS,join as nn,relative as sS,resolve as lp,sep as rS}from"node:path";import{fileURLToPath as nS}from"node:url";function Hr(t){let e=t.flatMap(s=>s.split(/[\s,]+/)).filter(Boolean);return[...new Set(e)].map(s=>{let r=un.find(n=>n===s);if(!r)throw new k(`Cannot accept ${w(s)}. ${D(s,un)}`);return r})}import{statSync as bb}from"node:fs";import{readFile as wb}from"node:fs/promises";function cu({decode:t,maxSize:e,seed:s,folder:r},n,{cache:i=!0,jobs:o,log:c}){let a=i?aa(`thumbnails ${oa()} ${t} ${e}`):void 0,l=new Map,f=m=>l.get(m)??l.set(m,a?.read(m)??new Map).get(m),u=new Set,p=new Set,
h,g=({sha256:m},{key:d,cacheable:y},b)=>{f(m).set(d,b),y?u.add(m):p.add(d)};return{wants:({path:m,sha256:d},{key:y})=>n.has(m)&&!f(d).has(y),keep:g,adopt(m){h=Promise.resolve(m)},async take(m,d){let{file:y,
path:b,sha256:S}=m,v=f(S),T=d.filter(({key:$})=>!v.has($));if(T.length>0){h??=Ps([],{jobs:o,log:c});let $=await h,I=T.map(({steps:M})=>M),O=await $.run("thumbnails",{input:y,name:b,decode:t,maxSize:e,
seed:s,folder:r,chains:I});if("unreadable"in O||O.sha256!==S)throw new k(`${w(b)} changed during the run.`);for(let[M,U]of T.entries())g(m,U,{...O.thumbnails[M],...!U.cacheable&&{preview:!0}})}return d.
map(({key:$})=>v.get($))},async close(){let m=h?.then(({close:d})=>d(),()=>{});for(let d of u)a?.write(d,new Map([...f(d)].filter(([y])=>!p.has(y))));await m}}}var Tt=t=>JSON.stringify([t.path,t.case]);var gb=30,yb=100,lu=700;function fu(t,e){let s=Math.ceil(t.length/e);return t.filter((r,n)=>n%s===0)}function Kr(t){return fu(t,gb)}function go(t,e){return fu(t,Math.max(1,Math.floor(yb/(e+1))))}function ae(t,e,s=Number.
POSITIVE_INFINITY){return t.flatMap(r=>r.slice(e,s).map(({shots:n},i)=>({shots:n,rank:i}))).sort((r,n)=>r.rank-n.rank).map(({shots:r})=>r)}function uu(t,e,s){let{hashers:r,cases:n,gridFixtures:i}=t,o=t.
failures.flatMap(({failures:m})=>m.map(d=>d.evidence)),c=r.flatMap(({cells:m})=>m.map(d=>d.worst)),a=r.flatMap(({distinct:m,listed:d})=>[m?.closest??[],d]),l=r.map(({distinct:m})=>m?.strays??[]),f=m=>[
{path:m},...n.map(({id:d})=>({path:m,case:d}))],u=go(i,n.length),p=new Map,h=s,g=(m,d=!1)=>{for(let y of m){let b=y.filter(v=>!p.has(Tt(v))&&e(v)!==void 0),S=b.reduce((v,T)=>v+(u.includes(T.path)?0:e(
T)),0);if(!(!d&&(S>h||p.size+b.length>lu))){d||(h-=S);for(let v of b.slice(0,lu-p.size))p.set(Tt(v),v)}}};return g(ae(o,0,1),!0),g(ae(o,1)),g(u.map(f),!0),g([...ae(a,0,2),...ae(c,0,1),...ae(a,2,4),...ae(
c,1,3)]),g([...ae(a,4,10),...ae(l,0,3),...ae(c,3,6)]),g([...i.map(f),...ae([...a,...l,...c],0)]),[...p.values()]}var Sb=.035,vb=6e6,xb=25e3;function Ur(t,e,s){let r=Kr(e.filter(({sampled:i})=>i).map(({path:i})=>i)),n=go(r,new Set(t.cases.map(({id:i})=>i)).size);return{spec:t,images:e,studio:cu(t,new Set(n),s)}}var $t=t=>({
byShot:{},notes:[`No pictures: ${t}`]});async function yo(t,e,s){let{sitters:r,notes:n}=await kb(e,s),i=await Ob(e,s.spec),o=t.cases.map(({id:g})=>g).filter(g=>!i.has(g));o.length>0&&n.push(`Not pictu\
red, as the spec no longer makes the same edit: ${A(o.length,"case")} (${ee(o)}).`);let c=Fo(e.fixtures.map(({path:g})=>r.get(g)?.bytes??0))*i.size,a=s.unhurried?Number.POSITIVE_INFINITY:Math.max(vb,c*
Sb),f=uu(t,({path:g,case:m=""})=>i.has(m)&&r.has(g)?r.get(g).bytes+xb:void 0,a),u=new Map,p=[];await Promise.all([...new Set(f.map(({path:g})=>g))].map(async g=>{let m=f.filter(b=>b.path===g),d=r.get(
g),y=await s.studio.take(d,m.map(b=>i.get(b.case??""))).catch(b=>{p.push(H(b))});for(let[b,{jpeg:S,...v}]of(y??[]).entries()){let T=Buffer.from(S).toString("base64");u.set(Tt(m[b]),{data:T,...v,...d.unchecked&&
{preview:!0}})}})),p.length>0&&n.push(`Could not picture ${A(p.length,"image")}. ${p.sort()[0]}`);let h=f.map(Tt).filter(g=>u.has(g));return{byShot:Object.fromEntries(h.map(g=>[g,u.get(g)])),notes:n}}
async function Ob({hashers:t},e){let s=e.cases.map(o=>({...o,hashers:[]})),{variants:r}=await la({...e,hashers:[],cases:s}),n=new Map(Object.values(t).flatMap(({cases:o})=>o.map(({id:c,signature:a})=>[
c,a]))),i=r.filter(({id:o,signature:c})=>o===""||n.get(o)===c);return new Map(i.map(o=>[o.id,o]))}async function kb({fixtures:t},{images:e,digests:s}){let r=new Map(t.map(({path:a,sha256:l})=>[a,l])),
n=new Map,i=new Set;for(let{path:a,file:l}of e){let f=bb(l,{throwIfNoEntry:!1})?.size,u=s?s.get(a):await Tb(l);f===void 0||u===void 0||(u!==(r.get(a)??u)?i.add(a):n.set(a,{path:a,file:l,sha256:u,bytes:f,
unchecked:!s&&!r.has(a)}))}let o=[...r.keys()].filter(a=>!n.has(a)&&!i.has(a)),c=Object.entries({"changed since the run":[...i],"not at hand":o}).flatMap(([a,l])=>l.length>0?[`Not pictured, as ${a}: ${A(
l.length,"fixture")} (${ee(l)}).`]:[]);return{sitters:n,notes:c}}function Tb(t){return wb(t).then(W,()=>{})}import{createCipheriv as $b,createDecipheriv as Eb,createHash as Ab,createHmac as Nb,hkdfSync as Pb}from"node:crypto";import{readFile as Ib}from"node:fs/promises";var pu=16,wo=12,bo=16,Vr="HASHPROOF_PRIVATE_KEY (in the Action, the input `private-key`)";function Ve({privateKey:t}){let e=(t||process.env.HASHPROOF_PRIVATE_KEY)?.trim()||void 0;if(e&&e.length<pu)throw new k(
`The private key needs at least ${pu} characters. Make one with \`openssl rand -hex 32\`.`);return e}async function Et(t){let e=[];for(let{file:s}of t){let r=await Ib(s).catch(()=>"");e.push(W(r))}return e}
function Ye(t,e){let s=Ab("sha256").update([...new Set(e)].sort().join()).digest("hex");return t?[t,s]:[s]}var So=(t,e)=>Buffer.from(Pb("sha256",t,"hashproof",e,32));function Yr(t,e){let s=Nb("sha256",
So(t,"nonce")).update(e).digest().subarray(0,wo),r=$b("aes-256-gcm",So(t,"cipher"),s);return Buffer.concat([s,r.update(e),r.final(),r.getAuthTag()])}function Jr(t,e){for(let s of t)try{let r=Eb("aes-2\
56-gcm",So(s,"cipher"),e.subarray(0,wo),{authTagLength:bo});return r.setAuthTag(e.subarray(-bo)),Buffer.concat([r.update(e.subarray(wo,-bo)),r.final()])}catch{}}var Cb=["originals","orientations","samples"];function vo(t,e){return Object.fromEntries(Object.entries(t).map(([s,r])=>[s,e(r,s)]))}function mu(t,e){let s=(n,i)=>Object.fromEntries(Object.entries(n).
filter(([o])=>Cb.includes(o)===i)),r={digests:t.fixtures.map(({sha256:n})=>n),hashers:vo(t.hashers,n=>s(n,!0))};return{...t,fixtures:t.fixtures.map(n=>({...n,sha256:""})),hashers:vo(t.hashers,n=>({...s(
n,!1),originals:[],samples:[]})),private:!0,sealed:Yr(e,Buffer.from(JSON.stringify(r))).toString("base64")}}function Wr({base:t}){return!!(t&&"stored"in t&&t.stored.private)}function Gr(t,e,s){let{base:r,
...n}=t;if(!r||!("stored"in r)||!r.stored.private)return t;let{private:i,sealed:o="",...c}=r.stored,a=Jr(e,Buffer.from(o,"base64"));if(!a){let p=`The baseline (${r.source}) is private, and was sealed \
with other fixtures or another key`;if(s.includes("loosened"))return{...n,notices:[...t.notices,`${p}, so nothing was compared with it.`]};throw new k(`${p}, so nothing can be compared with it. To sta\
rt again from this run, accept "loosened". To keep comparing when fixtures come and go, set ${Vr} for every run.`)}let{digests:l,hashers:f}=JSON.parse(a.toString()),u={...c,fixtures:c.fixtures.map((p,h)=>({
...p,sha256:l[h]??""})),hashers:vo(c.hashers,(p,h)=>({...p,...f[h]}))};return{...t,base:{...r,stored:Jo(u,r.source)}}}import{rmSync as Mb}from"node:fs";import{mkdtemp as qb}from"node:fs/promises";import{tmpdir as Lb}from"node:os";import{join as Rb}from"node:path";async function Je(t){let e=[];try{return await t(async()=>{let s=await qb(Rb(Lb(),"hashproof-")),r=()=>Mb(s,{recursive:!0,force:!0,maxRetries:3});return e.push(Es(r),r),s})}finally{for(let s of e)s()}}import{mkdir as qw,readFile as Lw}from"node:fs/promises";import{basename as _b}from"node:path";var Oo="(private)",jb=/"(?:[^"\\\n]|\\.)*"/g,xo=String.raw`\.(?:jpe?g|jfif|a?png|webp|avif|gif|tiff?|svg|hei[cf]|bmp)`,Db=new RegExp(String.raw`(?<=")[^"\n]*${xo}(?=")|(?<=')[^'\n]*${xo}(?=')|(?<![^\s"'])[^\s"']+${xo}\b`,
"gi");function hu(t,e){let s=[...new Set(e)],r=String(s.length).length;return new Map(s.map((n,i)=>[n,`${t}-${String(i+1).padStart(r,"0")}`]))}var du=t=>t.map(({path:e})=>e),Fb=t=>t.flatMap(({category:e})=>e||
[]).sort();function vs(t,e=""){let s=hu(`${e}fixture`,du(t)),r=hu("category",Fb(t));return t.map(n=>({...n,path:s.get(n.path),...n.category?{category:r.get(n.category)}:{}}))}function zr(t){let{base:e}=t,
s=t.notices.map(n=>n.replace(jb,Oo));if(!e)return{...t,notices:s};if("live"in e)return{...t,notices:s,base:{live:{...e.live,fixtures:vs(e.live.fixtures,"base-")}}};let r={...e.stored,fixtures:vs(e.stored.
fixtures,"base-")};return{...t,notices:s,base:{...e,stored:r}}}function ko(t,e,s=""){let r=H(t),n=r.replace(/\nIts stderr ends:(\n {2}\| .*)*/g,""),i=du(vs(e)),c=e.flatMap(({file:a,path:l},f)=>[a,w(a).
slice(1,-1),l,_b(a)].map(u=>({name:u,alias:i[f]}))).filter(({name:a})=>n.includes(a)).sort((a,l)=>l.name.length-a.name.length);for(let{name:a,alias:l}of c)n=n.replaceAll(a,l);return n=n.replace(Db,a=>s.
includes(a)?a:Oo),e.length>0&&(n=n.replace(/[\da-f]{16,}|(?:-?\d[\d.e-]*,\s*){4,}[\d.e-]*/gi,Oo)),n===r?t:new k(`${n}
The run is private. For the whole message, run it with --no-private.`)}import{join as gw,relative as yw}from"node:path";function gu(t,e){let s=t.filter(({role:n})=>!n).length*e,r=Math.max(1,Math.ceil(s/Math.min(2e4,5e7/t.length)));return t.map((n,i)=>!n.role&&i%r===0?{...n,sampled:!0}:n)}import{statSync as dw}from"node:fs";import{existsSync as lw,realpathSync as Nt,statSync as fw}from"node:fs";import{basename as Nu,join as Eo,relative as uw,sep as pw}from"node:path";import{execFileSync as Bb}from"node:child_process";import{closeSync as Hb,openSync as Kb,readFileSync as Ub,renameSync as Vb}from"node:fs";import{mkdir as Yb}from"node:fs/promises";import{join as yu,relative as Jb,
sep as Wb}from"node:path";async function bu(t,e){let s=h=>t.ask(["rev-parse","--verify","--quiet","--end-of-options",`${h}^{commit}`]),r=await s(e);if(r)return r;let[,n="",i=""]=/^(.*?)((?:[~^]\d*)*)$/.exec(e)??[],o=(await t.run(
["remote"])).split(`
`).filter(Boolean),c=o.find(h=>n.startsWith(`${h}/`)),a=c??(o.includes("origin")?"origin":o[0]);if(!a)throw new k("it is neither a folder with the spec nor a commit of this repository");let l=[...i.matchAll(
/([~^])(\d*)/g)].reduce((h,[,g,m])=>h+(g==="~"&&m?Number(m):1),0),f=await t.run(["rev-parse","--is-shallow-repository"])==="true"?[`--depth=${l+1}`]:[],u=await s(n)??(c?n.slice(c.length+1):n);if(/^[+^-]|[:*]/.
test(u)||!u)throw new k("it does not name a commit");await t.run(["fetch","--quiet","--no-tags","--no-recurse-submodules","--refmap=",...f,"--",a,u]);let p=await s(`FETCH_HEAD${i}`);if(!p)throw new k(
`${w(a)} has no such commit`);return p}async function wu(t,e,s){if(await t.run(["ls-tree","--full-tree",e,"--",s],{GIT_LITERAL_PATHSPECS:"1"}))return s;if(await t.ask(["check-ignore","--",s]))throw new k(
"git ignores the spec, so no commit has it.");let r=async o=>(await t.ask(["diff-tree","-r","-z","-M","--name-status",`--diff-filter=${o}`,e,"HEAD"]))?.split("\0")??[],n=await r("R"),i=n.find((o,c)=>c%
3===1&&n[c+1]===s);if(i)return i;for(let o of(await r("D")).filter(c=>/\.ya?ml$/i.test(c))){let c=await t.run(["cat-file","blob",`${e}:${o}`]);if(/\bfixtures"?:/.test(c)&&/\bhashers"?:/.test(c))return o}}
async function Su(t,e,s){let r=yu(s,"tree");await Yb(r);let n=["core.splitIndex=false","core.fsmonitor=false","filter.lfs.process=","filter.lfs.smudge=","filter.lfs.required=false"];return await t.run(
[...n.flatMap(i=>["-c",i]),"--work-tree",r,"read-tree","--reset","-u","--no-recurse-submodules",e],{GIT_INDEX_FILE:yu(s,"index")}),r}function vu(t,e,s){let r=Jb(e,s).replaceAll(Wb,"/"),n=Kb(`${s}.cont\
ent`,"w",493);try{let{GIT_LFS_SKIP_SMUDGE:i,...o}=t.env;Bb("git",["lfs","smudge","--",r],{cwd:t.cwd,env:o,input:Ub(s),stdio:["pipe",n,"pipe"]})}catch(i){throw new k(`Git LFS could not fetch ${w(r)}: ${H(
i).trim()}`)}finally{Hb(n)}Vb(`${s}.content`,s)}async function xu(t,e){let s=await t.findFixtures().then(n=>[n],n=>n instanceof kt?Promise.all([e,t.folder].map(t.findFixtures)):Promise.reject(n));return{fixtures:[...new Map(s.flatMap(({fixtures:n})=>n.
map(({path:i,file:o})=>[i,o])))].map(([n,i])=>({path:n,sha256:ca(i)})),coverage:Cs(t,s[0])}}import{existsSync as Tu,readFileSync as Gb,realpathSync as zb}from"node:fs";import{basename as Ou,isAbsolute as Qb,relative as Xb,sep as Zb}from"node:path";import{isDeepStrictEqual as ew}from"node:util";var tw=/^(python|py|ruby|php|perl)[\d.]*(\.exe)?$/i,sw=/\.lock$|^requirements.*\.txt$|^environment\.ya?ml$/i;function We(t,e){let s=Xb(t,e);return s.split(Zb)[0]!==".."&&!Qb(s)}function $o(t,e){let[s,
r]=[t,e].map(n=>Tu(n)?Gb(n,"base64"):void 0);return s===r}function ku(t){let e=To(t),s=e.flatMap((r,n)=>{if(n===0)return/[\\/]/.test(r)?[[r,!0]]:[];let i=r.replaceAll(".","/");return e[n-1]==="-m"?[[i,
!0],[`${i}.py`,!0]]:[[r.replace(/^--?[\w-]+=/,""),Zo.test(r)||e[n-1]==="run"]]});return[...As(t).map(({path:r})=>[r,!1]),...s].filter(([r])=>r&&Tu(K(t.folder,r))).map(([r,n])=>({file:zb.native(K(t.folder,
r)),path:r,code:n}))}function To({options:{command:t}}){return Array.isArray(t)?t.map(String):[]}function $u(t,e,{root:s,workTree:r,built:n}){let i=p=>{throw new k(`hasher ${w(t.name)} ${p}.`)},o=ku(t),
[c]=To(t),a=o.filter(({file:p})=>We(s,p)),l=a.some(({code:p})=>p),f=new Set(ku(e).map(({file:p})=>p));for(let{file:p,path:h}of o){if(We(s,p)||l&&h===c)continue;let[g,m]=[f.has(p),We(r,p)];(n?g&&m:g||m)&&
i(`uses ${w(h)}, which is today's file and not the base's`)}if(!n&&c!==void 0&&!l&&c===To(e)[0]&&i("names no program or script of the commit, so it would run today's program"),tw.test(Ou(c??""))&&!a.some(
({path:p})=>p===c)&&!(n&&/[\\/]/.test(c))){let p=a.find(({file:h,path:g})=>sw.test(Ou(g))&&!$o(h,K(e.folder,g)));p&&i(`depends on ${w(p.path)}, which has changed, but would run with today's packages`)}
let{revision:u}=Object(t.options.model);u&&!/^[\da-f]{40}$/.test(u)&&ew(t.options.model,e.options.model)&&i(`takes its model at ${w(u)}, which now names today's. Pin a commit in the spec`)}import{existsSync as rw,mkdirSync as nw,realpathSync as iw,symlinkSync as ow}from"node:fs";import{dirname as Qr,join as At,relative as Eu,sep as aw}from"node:path";var cw=["package.json","package-lock.json","pnpm-lock.yaml","yarn.lock","bun.lock"];function Au(t,e,s){let r=[Eu(e,s)];for(;r.at(-1)&&r.at(-1)!==".";)r.push(Qr(r.at(-1)));if(r.every(n=>cw.every(i=>$o(
At(t,n,i),At(e,n,i)))))for(let n of r){let[i,o]=[t,e].map(c=>At(c,n,"node_modules"));if(!rw(o))for(let c of Do(["*/package.json","@*/*/package.json"],{cwd:i,deep:3})){let a=iw.native(At(i,Qr(c))),l=Eu(
t,a),f=We(t,a)&&!l.split(aw).includes("node_modules"),u=At(o,Qr(c));nw(Qr(u),{recursive:!0}),ow(f?At(e,l):a,u,"junction")}}}var Pu=["rev-parse","--show-toplevel","--show-prefix"];async function Iu(t,e,s,r){try{let n=await mw(t,e)??await hw(t,e,s,r);if("absent"in n)return n;let i=await Z(n.specFile).catch(l=>{throw new k(H(
l).replaceAll(n.root+pw,""))}),{findFixtures:o,...c}=i,a=[];for(let l of t.hashers){let f=c.hashers.find(({name:u})=>u===l.name);f&&($u(f,l,n),await Cu(f,n),a.push(f))}return!n.built&&a.some(({type:l})=>l===
"module"||l==="command")&&Au(n.workTree,n.root,c.folder),{source:n.source,spec:c,hashers:a,...await xu(i,t.folder)}}catch(n){throw n instanceof k?new k(`Cannot take the base from ${w(e)}: ${n.message}\

${fa}`):n}}async function mw(t,e){if(!fw(e,{throwIfNoEntry:!1})?.isDirectory())return;let s=Nt.native(e),[r=t.folder,n=""]=(await(await Xe(t.folder)).ask(Pu))?.split(`
`)??[],i=Nu(t.file),o=[Eo(n,i),uw(".",t.file),i].map(c=>Eo(s,c)).find(c=>We(s,c)&&lw(c));if(o&&Nt.native(o)===Nt.native(t.file))throw new k("that is the spec under test itself.");return o?{source:`fol\
der ${w(e)}`,root:s,specFile:o,workTree:Nt.native(r),built:!0}:void 0}async function hw(t,e,s,r){let[n="",i=""]=(await(await Xe(t.folder)).run(Pu)).split(`
`),o=await Xe(n,r),c=await bu(o,e),a=`commit ${c.slice(0,7)}`,l=await wu(o,c,i+Nu(t.file));if(l===void 0)return{absent:a};let f=Nt.native(await Su(o,c,s));return{source:a,root:f,specFile:Eo(f,l),workTree:Nt.
native(n),built:!1,fetchLargeFile:u=>vu(o,f,u)}}async function Cu(t,e,s=new Set){try{await Ns(t)}catch(r){if(!(r instanceof Wo)||!e.fetchLargeFile||s.has(r.file))throw r;e.fetchLargeFile(r.file),await Cu(
t,e,s.add(r.file))}}var Xr="No baseline, as on a first run";async function Zr(t,{baseline:e,against:s,gitAuth:r},n){if(e!==void 0&&s!==void 0)throw new k("Give either a baseline or a base to run against, not both.");if(s!==
void 0){let c=await Iu(t,s,await n(),r);return"absent"in c?{notices:[`${Xr}: ${c.absent} does not have this spec.`]}:{base:{live:c},notices:[]}}if(e===void 0)return{notices:[]};if(!dw(e,{throwIfNoEntry:!1})?.
isDirectory())return{base:{stored:await $s(e),source:`file ${w(e)}`},notices:[]};let i=(await Ze(e)).findLast(({status:c})=>c==="pass");if(!i)return{notices:[`${Xr}: the history has no run that passed\
.`]};let o=`the run of ${i.date.slice(0,10)}${i.commit?` at commit ${i.commit.slice(0,7)}`:""}`;return{base:{stored:await $s(dn(e,i)),source:o},notices:[]}}async function en(t,e){let{baseline:s,out:r}=t;if(s!==void 0&&r!==void 0&&yw(s,gw(r,"results.json"))==="")throw new k(`This run would overwrite its own baseline, ${w(s)}. Copy that file elsewhere, or \
give another output folder.`);let{findFixtures:n,...i}=await Z(t.spec??V),o=await n(),{images:c,relations:a,passedOver:l}=o,f={spec:i,relations:a,coverage:Cs(i,o),...await Zr(i,t,e)};return l.length>0&&
f.notices.push(`Passed over ${A(l.length,"file")} hidden or not named like an image: ${ee(l,10)}.`),{trial:f,images:gu(c,i.cases.length)}}import{existsSync as Aw,statSync as Nw}from"node:fs";import{readFile as Pw}from"node:fs/promises";var Mu=12,bw=["fail","pass","ungated"];function qu(t,e,s,r){let n=re(t,e,s),i=t.comparisons.find(l=>l.hasher===e&&l.against===void 0),o=new Map(i?.cases.map(l=>[l.id,l.changes])),c=new Map((t.private?
[]:s.samples).map(({fixture:l,hashes:f})=>[l,f])),a=new Map;for(let[l,{id:f}]of s.cases.entries())a.set(f,[...a.get(f)??[],l]);return[...a].map(([l,f])=>{let{mean:u,min:p,matchRate:h,similarities:g}=s.
cases[f[0]],m=f.flatMap(S=>s.cases[S].checks),d=bw.find(S=>f.some(v=>n[v]===S)),y=m.filter(({passed:S})=>!S),b=(y.length>0?y:m).some(({expect:S})=>S==="max-similarity");return{case:l,outcome:d,limits:rt(
m,d),mean:u,min:p,matchRate:h,changes:(o.get(l)??[]).map(({figure:S,before:v,after:T,verdict:$})=>({figure:S,before:v,after:T,verdict:$,text:`${Lt[S]} ${gn({before:v,after:T})}`,word:le[$]})),mustChange:b,
worst:ww(g,b).map(S=>{let{path:v}=t.fixtures[S];return{shots:[{path:v},{path:v,case:l}],similarity:g[S],apart:b}}),grid:r.map(S=>({similarity:g[S],hex:c.get(S)?.[f[0]]}))}})}function ww(t,e){let s=e?-1:
1,r=(i,o)=>s*t[i]<s*t[o],n=[];for(let i=0;i<t.length;i++)n.length===Mu&&!r(i,n.at(-1))||(n.splice(n.findLastIndex(o=>!r(i,o))+1,0,i),n.length=Math.min(n.length,Mu));return n}var Sw=["auc","equalErrorRate","averagePrecision","separation"];function Ao(t){return{shots:[{path:t.a,case:t.case},{path:t.b}],similarity:t.similarity,apart:!0}}function Lu(t,e){let{distinct:s}=e;if(!s)
return;let{advice:r,outcome:n,falseMatches:i,histograms:o,closest:c,misidentified:a}=s,l=r.recall===void 0?"":`, which would miss ${ft(r)}`,f=r.threshold===void 0?"no threshold is strict enough":`set \
\`threshold: ${r.threshold}\`${l}`;return{outcome:n,text:ve(e),falseMatches:i,sentences:[ct(t,{...e,distinct:s}),`For ${lt(r.target)}, ${f}. ${ut(r)}`.trim(),..._s(t,e)],figures:Sw.flatMap(u=>s[u]===void 0?
[]:[[Lt[u],N(s[u],1)]]),advised:r.threshold,histograms:o,closest:c.map(Ao),strays:a?.examples.map(Ao)??[]}}function Ru({pairs:t}){return t.toSorted((e,s)=>Number(e.passed)-Number(s.passed)).map(e=>({...Ao(
e),apart:e.expect==="differ",outcome:e.passed?"pass":"fail",text:`must ${e.expect}`}))}function _u(t){return t.split(/("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-f]{4})*"|`[^`"]+`)/u).map((e,s)=>s%2===0?{text:e,literal:!1}:{text:e.startsWith("`")?e.slice(1,-1):JSON.parse(e),literal:!0})}var vw=3;function Du({failures:t,accepted:e,fixtures:s},r){let n=new Set(s.map(({path:o})=>o)),i=o=>o.map(c=>{let a=r.find(({name:u})=>u===c.hasher),{place:l,evidence:f}=xw(c,a,n);return{...c,place:l,
evidence:f.slice(0,vw)}});return[...[...new Set(t.map(({kind:o})=>o))].map(o=>({title:`Failed: ${o}`,advice:it[o],failures:i(t.filter(c=>c.kind===o))})),...e.length>0?[{title:"Accepted",failures:i(e)}]:
[]]}function xw({kind:t,case:e,message:s},r,n){let i={hasher:r?.name,section:"changes"};if(!r||t==="loosened")return{place:i,evidence:[]};if(t==="compatibility"){let l=_u(s).filter(({text:f,literal:u})=>u&&
n.has(f));return{place:i,evidence:l.map(({text:f})=>({shots:[{path:f}]}))}}let o=r.cells.find(l=>l.case===e);if(o)return{place:{hasher:r.name,case:o.case},evidence:o.worst};if(t==="regression"){let l=r.
cells.filter(({mustChange:f})=>!f).sort((f,u)=>ju(f)-ju(u));return{place:i,evidence:l.flatMap(({worst:f})=>f.slice(0,1))}}let c={hasher:r.name,section:"pairs"},a=r.listed.find(({outcome:l,shots:f})=>l===
"fail"&&s.includes(`${f.map(({path:u})=>w(u)).join(" and ")} must`));return a?{place:c,evidence:[a]}:{place:t==="distinct"?c:{hasher:r.name,section:"distinct"},evidence:r.distinct?.closest??[]}}function ju({
changes:t,matchRate:e}){return t.length>0?Math.min(...t.map(({before:s,after:r})=>r-s)):e}var Ow=60;function Fu(t,{status:e,hashers:s},r){let n=t.filter(g=>Object.hasOwn(g.hashers,r)).map(({hashers:g,date:m,status:d})=>({...g[r],date:m.slice(0,10),status:d}));if(n.length===0)return[];let{fingerprint:i,
version:o,threshold:c,cases:a,distinct:l}=s[r],f=ze(a),u=g=>f.length>0?Le(f.map(m=>m[g])):void 0,p={fingerprint:i,version:o,threshold:c,date:"this run",status:e,mean:u("mean"),matchRate:u("matchRate"),
auc:l?.auc,differentMean:l?.mean,falseMatchRate:l&&l.falseMatches/l.pairs},h=g=>JSON.stringify([g?.fingerprint,g?.version,g?.status]);return[...n.filter((g,m)=>h(g)!==h(n[m+1])),p].slice(-Ow).map(g=>({
...g,label:g.version??g.fingerprint.slice(0,8)}))}function Bu(t,e=[]){let{fixtures:s,baseline:r}=t,n=Object.values(t.hashers),o=(t.private?void 0:n.find(({samples:a})=>a.length>0)?.samples)?.map(({fixture:a})=>a)??Kr([...s.keys()]),c=Object.entries(t.
hashers).map(([a,l])=>{let f=l.metric==="hamming"?l.length:void 0;return{name:a,version:l.version,description:nt(l),threshold:l.threshold,bits:f,originals:f&&!t.private?o.map(u=>l.originals[u]):[],cells:qu(
t,a,l,o),curves:l.curves.map(u=>({...u,text:Se(u)})),distinct:Lu(a,l),listed:Ru(l),trend:Fu(e,t,a)}});return{verdict:st(t),failures:Du(t,c),notices:t.notices,differences:r?tt(r):[],comparisons:t.comparisons.
map(a=>({hasher:a.hasher,text:we(a,t),movements:et(a).map(l=>({...l,word:le[l.verdict]}))})),cases:kw(n),gridFixtures:o.map(a=>s[a].path),hashers:c}}function kw(t){let e=new Map,s=[];for(let{cases:r}of t)
for(let[n,{id:i,test:o}]of r.entries())e.has(i)||s.splice(n===0?0:s.lastIndexOf(r[n-1].id)+1,0,i),e.set(i,e.get(i)??o);return s.map(r=>({id:r,test:e.get(r)}))}import{createHash as Tw}from"node:crypto";var $w=14e6,Hu=t=>`'sha256-${Tw("sha256").update(t).digest("base64")}'`,No=t=>JSON.stringify(t).replaceAll("<","\\u003c");function Ku(t,e,s){let[r,n]=[s.script,s.style].map(c=>c.replaceAll("\r","")),i=No(
t);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; img-src data:; script-src ${Hu(r)}; style-src ${Hu(n)}; base-uri 'none'; form-action 'none'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${t.verdict.headline}</title>
<link rel="icon" href="data:,">
<style>${n}</style>
</head>
<body>
<noscript><h1>hashproof: ${t.verdict.headline}</h1><p>The rest needs JavaScript. summary.md has the figures.</p></noscript>
<div id="page"></div>
<script type="application/json" id="view">${i}</script>
<script type="application/json" id="pictures">${No(Ew(e,$w-Buffer.byteLength(i+r+n)))}</script>
<script>${r}</script>
</body>
</html>
`}function Ew({byShot:t,notes:e},s){let r=Object.entries(t),n=0,i=r.filter(([c,a])=>(n+=Buffer.byteLength(No([c,{...a,data:""}]))+a.data.length,n<=s)),o=i.length<r.length?[`Left out ${A(r.length-i.length,
"picture")} to keep this file small.`]:[];return{byShot:Object.fromEntries(i),notes:[...e,...o]}}function Iw(t,e={}){return Vu(t,e,async s=>{let r=await Yu(s,t,{...e,unhurried:!0});for(let n of r.notes)e.log?.(n);return r})}function Uu(t,e,s){return Vu(t,{...e,history:Cw(e)},r=>(s?yo(r,t,s):Yu(r,
t,e)).catch(n=>$t(H(n))))}function Cw({baseline:t}){return t!==void 0&&Nw(t,{throwIfNoEntry:!1})?.isDirectory()?t:void 0}async function Vu(t,{history:e,pictures:s=!0},r){let n=Bu(t,e===void 0?[]:await Ze(
e)),i=t.private?"the run is private.":s?void 0:"they were switched off.",o=i?$t(i):await r(n),c=a=>Pw(new URL(a,import.meta.url),"utf8");return Ku(n,o,{script:await c("./page.js"),style:await c("./pag\
e.css")})}async function Yu(t,e,s){if(s.spec===void 0&&!Aw(V))return $t(`there is no ${w(V)} here to find the fixtures by. Name the spec with \`--spec\`.`);let{findFixtures:r,...n}=await Z(s.spec??V);
if(n.private)return $t("the spec is private.");let i=await r().catch(f=>f instanceof k?f:Promise.reject(f));if(i instanceof Error)return $t(`the fixtures are not at hand. ${H(i)}`);let{decode:o,maxSize:c,
seed:a}=e.pixels??n,l=Ur({...n,decode:o,maxSize:c,seed:a},i.images,s);return yo(t,e,{...l,unhurried:s.unhurried}).finally(l.studio.close)}import{join as Mw}from"node:path";function Ju(t,e,s){let r={"results.json":`${JSON.stringify(t)}
`,"summary.md":xn(t),"junit.xml":bn(t),"report.html":e};ye(Object.entries(r).map(([n,i])=>[Mw(s,n),i]))}var Wu=()=>import("./chunk-F6WBJDGI.js");async function tn(t,e){let{trial:s,images:r}=await en(t,e).catch(async n=>{let i=t.spec??V;throw t.private??(await Z(i).catch(()=>{}))?.private?ko(n,[],await Lw(
i,"utf8").catch(()=>"")):n});return t.out!==void 0&&await qw(t.out,{recursive:!0}),Wu(),s.spec.private=t.private??s.spec.private??!1,s.spec.private?{trial:zr(s),images:vs(r),measure:n=>pn(s,n,t).catch(
i=>Promise.reject(ko(i,r)))}:{trial:s,images:r,measure:(n,i)=>pn(s,n,{...t,studio:i})}}async function sn(t,e,s,r,n){let{conclude:i}=await Wu(),{decode:o,maxSize:c,seed:a}=t.spec,l={...await i(t,e,r),pixels:{
decode:o,...c&&{maxSize:c},seed:a}},f=t.spec.private?mu(l,s[0]):l;return r.out!==void 0&&Ju(f,await Uu(f,r,n),r.out),f}async function Po(t={}){let e=Hr(t.accept??[]);return Je(async s=>{let{trial:r,images:n,measure:i}=await tn(t,s),o=r.spec.private||Wr(r)?Ye(Ve(t),await Et(n)):[],c=Gr(r,o,e),l=t.out!==void 0&&t.pictures!==
!1&&!r.spec.private?Ur(r.spec,n,t):void 0;try{let f=await i(n,l?.studio),u=new Map(f.rows.map(({path:p,sha256:h})=>[p,h]));return await sn(c,f,o,{...t,accept:e},l&&{...l,digests:u})}finally{await l?.studio.
close()}})}var Rw=["node_modules","site-packages","venv","vendor","dist","build","target","coverage",_o],Gu="*.{jpg,jpeg,png,webp,avif,heic,tif,tiff,bmp}";async function Io(t,e){let s=Rw.map(r=>`**/${r}/**`);return(await ge(
`**/${e}`,{cwd:t,ignore:s,caseSensitiveMatch:!1})).sort()}async function zu(t){let e=new Map;for(let o of await Io(t,Gu)){let c=o.split("/").slice(0,-1),a=c[0]??"";e.has(a)||e.set(a,[]),e.get(a).push(
c)}let[s]=[...e.values()].sort((o,c)=>c.length-o.length);if(!s)throw new k("Found no images here. Add a folder of them, or name one with --fixtures.");let r=s[0],n=r.findIndex((o,c)=>s.some(a=>a[c]!==
o)),i=r.slice(0,n<0?void 0:n).join("/");return i===""?Gu:i.startsWith("!")?`./${i}`:i}import{existsSync as _w}from"node:fs";import{join as Co,posix as Qu}from"node:path";var jw={mean:[.485,.456,.406],std:[.229,.224,.225]},Xu=224;async function Zu(t,e){await Qo(Co(t,e),e);let s=await zo().InferenceSession.create(Co(t,e),{graphOptimizationLevel:"disabled",intraOpNumThreads:1,
logSeverityLevel:4}),{inputMetadata:r,outputNames:n}=s;await s.release();let[i]=r;if(!i?.isTensor)throw new k("its input is not an image");let o={type:"onnx",model:e},c={},a=`The model takes ${i.type}\
 [${i.shape.join(", ")}].`,l=[".",".."].map(f=>Qu.join(Qu.dirname(e),f,"preprocessor_config.json")).find(f=>!f.startsWith("../")&&_w(Co(t,f)));if(l)o.preprocessor=l,c.preprocessor=a;else{let{options:f,
guessed:u}=Dw(i.type,i.shape);o.input=f,c.input=u.length>0?`${a} CHECK: it does not state its ${u.join(", ")}; these are the usual ones.`:a}return n.length>1&&(o.output=n.find(f=>/embed|pool|feature/i.
test(f))??n[0],c.output=`CHECK: the embedding is one of ${n.join(", ")}.`),{entry:o,comments:c}}function Dw(t,e){let s=e.map(f=>typeof f=="number"&&f>0?f:void 0),[r,n]=[s[1],s[3]].map(f=>f===1||f===3),
[i,o,c]=(n&&!r?[3,1,2]:[1,2,3]).map(f=>s[f]),a=[c??o??Xu,o??c??Xu],l=t!=="uint8";return{options:{size:a[0]===a[1]?a[0]:a,...r===n&&{layout:"nchw"},...l&&(i===1?{mean:.5,std:.5}:jw)},guessed:[...c&&o?[]:
["size"],...r===n?["layout"]:[],...l?["mean and std"]:[]]}}var ep=qe(gs(),1);var Fw={Recompression:{jpeg:{quality:60}},Thumbnail:{resize:{scale:.5}},Exposure:{brightness:{factor:1.2}},Softening:{blur:{sigma:1}},Reframing:{crop:{amount:.05}},Tilt:{rotate:{degrees:2}}},rn={mean:.02,
matchRate:.05,separation:.05},Bw=.5,Hw=1.25,Kw=.01,Ge=t=>(0,ep.stringify)([t],{collectionStyle:"flow",lineWidth:0,blockQuote:!1}).trim().slice(2,-2),Mo=(t,e)=>Math.max(0,Math.floor((t-e)*100+1e-9)/100);
function qo({fixtures:t,hashers:e,schema:s},r){let n=Object.entries(r?.hashers??{});return`${[`# yaml-language-server: $schema=${s}`,"","# A folder, a glob or a list of them. Each sub-folder is a cate\
gory of look-alikes.",`fixtures: ${Ge(t)}`,"","hashers:",...e.flatMap(({name:o,entry:c,comments:a})=>[`  ${Ge(o)}:`,...Object.entries(c).flatMap(([l,f])=>[...a[l]?[`    # ${q(a[l])}`]:[],`    ${l}: ${Ge(
f)}`])]),"",`# Edited copies must still match. Each limit is a little below what ${A(r?.fixtures.length??0,"image")} gave when this was written.`,"# `hashproof preset` lists ready-made tests.","tests:",
...Object.entries(Fw).flatMap(([o,c],a)=>{let l=[`  - name: ${o}`,`    transform: ${Ge(c)}`];return r?n.flatMap(([f,{cases:u}])=>[...l,...Uw(f,u[a])]):l}),"",...r?Vw(n):["distinct: false"]].join(`
`)}
`}function Uw(t,{mean:e,matchRate:s}){let r=Mo(s,rn.matchRate),n={"mean-similarity":Mo(e,rn.mean),...s>=Bw&&{"match-rate":r}};return[`    hashers: ${Ge([t])}`,`    expect: ${Ge(n)} # measured ${N(e,1)}\
 and ${N(s,1)}`]}function Vw(t){let e=t.flatMap(([o,{distinct:c}])=>c?[{name:o,...c}]:[]),[s]=e.toSorted((o,c)=>c.falseMatches-o.falseMatches);if(!s)return["# False matches were not measured: that tak\
es at least two different images."];let{falseMatches:r,pairs:n}=s,i=r>0?Hw*r/n:Math.min(Kw,1/n);return["# Different images must stay apart.","distinct:",`  max-false-match-rate: ${Math.min(1,Number(i.
toPrecision(2)))} # measured at most ${r} of ${A(n,"pair")}`,"  # Separation is the mean similarity of edited copies, less that of different images. A collapsed model has none.","  expect:",...e.map(({
name:o,separation:c=0})=>{let a=Math.max(Mo(c,rn.separation),Number((c*.75).toPrecision(2)));return`    - ${Ge({hashers:[o],"min-separation":Math.min(1,a)})} # measured ${N(c,1)}`})]}function tp({cases:t,
distinct:e}){let s=t.flatMap(({similarities:i})=>i).sort((i,o)=>i-o),r=s[Math.floor(s.length*rn.matchRate)],n=e&&e.max<r?(e.max+r)/2:Math.max(r,e?.advice.threshold??0);return Math.max(0,Number(n.toFixed(
5)))}var sp=qe(gs(),1),Lo=t=>(0,sp.stringify)(t,{lineWidth:0,blockQuote:!1}).trim();function rp({action:t,folder:e,lfs:s}){return`${[`name: ${Lo(`hashproof ${e}`.trim())}`,"","on: pull_request","","permiss\
ions:","  contents: read","","jobs:","  hashproof:","    runs-on: ubuntu-latest","    permissions:","      contents: read","      pull-requests: write # for the comment","    steps:","      - uses: ac\
tions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1","        with:","          persist-credentials: false",...s?["          lfs: true"]:[],`      - uses: ${Lo(t)}`,...e?["        with:",
`          working-directory: ${Lo(e)}`]:[]].join(`
`)}
`}var np="OWNER/hashproof@v1",ip=3,op="hashproof.schema.json",ap=t=>Jw(t,{throwIfNoEntry:!1})!==void 0,Pt=(t,e)=>sS(t,e).replaceAll(rS,"/");async function iS(t={}){let e=lp(t.folder??".");if(!Gw(e,{throwIfNoEntry:!1})?.
isDirectory())throw new k(`There is no folder ${w(e)}.`);let s=nn(e,V);if(ap(s))throw new k(`${w(s)} is already there. Move it away to start again.`);let r=[],n=nS(new URL("../schemas/spec.schema.json",
import.meta.url)),i=!Pt(e,n).startsWith("../")&&!tS(Pt(e,n)),o=t.fixtures??[await zu(e)],c={fixtures:o.length===1?o[0]:o,hashers:[],schema:`./${i?Pt(e,n):op}`},a=await oS(e,c,t,r),l=new Map([[s,a.text]]);
i||l.set(nn(e,op),await Qw(n,"utf8")),l.set(...await cS(e,t.action??np,a.files));let f=[];for(let[u,p]of l){if(ap(u)){r.push(`Left ${w(Pt(".",u))} as it is.`);continue}await zw(Zw(u),{recursive:!0}),await cp(
u,p,{flag:"wx"}),f.push(Pt(".",u)),p.includes(np)&&r.push("In the workflow, replace OWNER by the account that hosts hashproof."),p.includes(" CHECK: ")&&r.push("See the spec's lines marked CHECK: a mo\
del does not state all that it needs.")}return{written:f,notes:r}}async function oS(t,e,s,r){let n=nn(t,`.hashproof-${Yw()}.yml`),i=()=>Ww(n,{force:!0}),o=Es(i),c=l=>cp(n,qo({...e,hashers:l})),a=l=>({
name:l,entry:{type:l},comments:{}});try{await c([a("pdq")]);let{fixtures:l}=await(await Z(n)).findFixtures(),f=await aS(t,s,r,async m=>{await c([m]),await Ss([l[0].file],{spec:n,log:s.log})}),u=[...f,
a("pdq"),...f.length===0?[a("phash")]:[]],p=()=>c(u).then(()=>Po({...s,spec:n})),h=await p();for(let{name:m,entry:d}of f)d.threshold=tp(h.hashers[m]);let g=new Map(l.map(({path:m})=>[eS(m),m])).values();
return{text:qo({...e,hashers:u},f.length>0?await p():h),files:[...g,...f.map(({entry:m})=>String(m.model))]}}catch(l){throw l instanceof k?new k(l.message.replaceAll(n,V)):l}finally{o(),i()}}async function aS(t,{
model:e,log:s},r,n){let i=e?.map(c=>Pt(t,K(t,c)))??await Io(t,"*.onnx"),o=[];for(let c of i){if(!e&&o.length===ip){r.push(`Took the first ${ip} models. Choose others with --model.`);break}await ea("on\
nxruntime-node",s);let a=Xw(c).replace(/\.onnx$/i,"");for(;a==="pdq"||o.some(l=>l.name===a);)a+="-2";try{let{entry:l,comments:f}=await Zu(t,c),u={name:a,entry:{...l,threshold:1},comments:{...f,threshold:"\
The cosine from which two images match, measured on the fixtures."}};await n(u),o.push(u)}catch(l){if(e)throw new k(`Cannot use ${w(c)}: ${H(l)}`);r.push(q(`Left out ${w(c)}: ${H(l)}`))}}return o}async function cS(t,e,s){
let r=await Xe(t),n=(await r.ask(["rev-parse","--show-prefix"])??"").replace(/\/$/,""),i=lp(t,await r.ask(["rev-parse","--show-cdup"])??""),o=/: filter: lfs$/m.test(await r.ask(["check-attr","filter",
"--",...s])??""),c=n?`hashproof-${n.replace(/[^\w.-]+/g,"-")}`:"hashproof";return[nn(i,".github/workflows",`${c}.yml`),rp({action:e,folder:n,lfs:o})]}import{statSync as pS}from"node:fs";import{mkdir as mS}from"node:fs/promises";import{join as hS}from"node:path";import{readFile as lS}from"node:fs/promises";import{join as fS}from"node:path";import{deserialize as uS,serialize as fp}from"node:v8";var up="**/shard-*-of-*.hashproof",xs=`hashproof shard ${an.version}
`;async function pp(t,e,s){let r=s===void 0?fp(e):Yr(s,fp(e)),n=`${xs}${s===void 0?"plain":"sealed"} ${W(r)}
`,i=fS(t,`shard-${e.index}-of-${e.total}.hashproof`);return ye([[i,Buffer.concat([Buffer.from(n),r])]]),i}async function mp(t,e){let s=await lS(t);if(s.toString("utf8",0,xs.length)!==xs)throw new k(`${w(
t)} is not a shard of hashproof ${an.version}. Use one version for all.`);let r=s.indexOf(`
`,xs.length),n=s.subarray(r+1),[i,o]=s.toString("utf8",xs.length,r).split(" ");if(o!==W(n))throw new k(`${w(t)} is damaged. Run that shard again.`);let c=i==="sealed"?Jr(await e(),n):n;return c&&uS(c)}async function dS(t,e={}){let s=Hr(e.accept??[]),r=await yS(await gS(t),e);bS(r,e.baseline!==void 0);let{trial:n,digests:i,measured:o,total:c}=r[0];if(e.private&&!n.spec.private)throw new k("The shard\
s are not private, so their merge cannot be. Make the shards private too.");let a=e.baseline===void 0?n:await wS(n,e.baseline),l=a.spec.private||Wr(a)?Ye(Ve(e),i):[],f=i.map((u,p)=>r[p%c].measured.rows[Math.
floor(p/c)]);return e.out!==void 0&&await mS(e.out,{recursive:!0}),sn(Gr(a,l,s),{...o,rows:f},l,{...e,accept:s})}async function gS(t){if(t.length===0)throw new k("Name the folders that hold the shards\
.");let e=[];for(let s of t){let n=pS(s,{throwIfNoEntry:!1})?.isDirectory()?await ge(up,{cwd:s}):[];if(n.length===0)throw new k(`There is no shard in ${w(s)}. Name the output folders of \`run --shard\`.`);
e.push(...n.sort().map(i=>hS(s,i)))}return e}async function yS(t,e){let s=async()=>{let i=Ve(e);if(i)return[i];let o=await Je(c=>en({spec:e.spec},c)).catch(()=>{});return o?Ye(void 0,await Et(o.images)):
[]},r,n=[];for(let i of t){let o=await mp(i,()=>r??=s());if(!o)throw new k(`${w(i)} is private, and cannot be opened here. Give the shards and the merge the same ${Vr}, or give the merge the same spec\
 and fixtures.`);n.push({...o,file:i})}return n.sort((i,o)=>i.index-o.index)}function bS(t,e){let s=t[0];for(let[i,o]of t.entries()){let c=Object.keys(s.identity).filter(l=>o.identity[l]!==s.identity[l]&&
!(l==="baseline"&&e));if(o.total!==s.total&&c.unshift("number of shards"),c.length>0)throw new k(`${w(s.file)} and ${w(o.file)} are not shards of one run: they differ in their ${c.join(", ")}. Run eve\
ry shard on the same commit, with the same options.`);let a=t[i-1];if(a?.index===o.index)throw new k(`Shard ${o.index}/${o.total} is there twice: ${w(a.file)} and ${w(o.file)}. Give each once.`)}let r=new Set(
t.map(({index:i})=>i)),n=Array.from({length:s.total},(i,o)=>o+1).filter(i=>!r.has(i));if(n.length>0)throw new k(`Missing ${n.length===1?"shard":"shards"} ${n.map(i=>`${i}/${s.total}`).join(", ")}. See\
 whether every shard ran to its end, and that its folder is among those given.`)}async function wS({base:t,...e},s){if(t&&"live"in t)throw new k(`The shards were run against ${t.live.source}, so the m\
erge takes no other baseline.`);let r=await Je(o=>Zr(e.spec,{baseline:s},o)),n=[...r.notices,...e.notices.filter(o=>!o.startsWith(Xr))],i={...e,...r,notices:n};return e.spec.private?zr(i):i}var hp=1e4;function SS(t){let[e=0,s=0]=/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(t)?.slice(1).map(Number)??[];if(e<1||e>s||s>hp)throw new k(`${w(t)} is not a shard. Write I/N, such as 2/3, with I from 1 to N \
and N up to ${hp}.`);return{index:e,total:s}}async function vS(t){let{index:e,total:s}=SS(t.shard);return Je(async r=>{let{trial:n,images:i,measure:o}=await tn(t,r),c=await Et(i),a=n.spec.private?Ye(Ve(
t),c)[0]:void 0,l=await o(i.filter((y,b)=>b%s===e-1)),{rows:f,...u}=l,{base:p,notices:h,...g}=n,m={fixtures:on([i,c]),spec:on(g),baseline:on(p??null),"hashers or transforms":on(u)},d=await pp(t.out,{index:e,
total:s,identity:m,trial:n,digests:c,measured:l},a);return{index:e,total:s,file:d,measured:f.length,images:i.length}})}var xS=new Set(["file","folder","source","options"]);function on(t){let e=JSON.stringify(
t,(s,r)=>xS.has(s)?void 0:r instanceof Map||r instanceof Set?[...r]:r);return W(e)}function OS({index:t,total:e,measured:s,images:r,file:n}){return`Shard ${t}/${e} measured ${s} of ${A(r,"image")} int\
o ${w(n)}. Nothing is judged until the merge.`}async function kS(t,e,s,{seed:r=0,decode:n="viewer",...i}={}){let o=ou(typeof t=="string"?t:JSON.stringify(t)),c=Br(e),a=await ta([],i,l=>l.run("transform",{input:e,name:c,decode:n,seed:r,folder:process.
cwd(),steps:o,output:s}));if("unreadable"in a)throw Is([{name:c,reason:a.unreadable}]);ye([[s,a.encoded]])}export{Ze as a,Sp as b,xp as c,st as d,bn as e,wn as f,F as g,ot as h,xn as i,M0 as j,Kp as k,Up as l,kt as m,Z as n,au as o,Ss as p,hb as q,Hr as r,Je as s,Iw as t,Po as u,iS as v,dS as w,SS as x,vS as y,
OS as z,kS as A};
