import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as D,c as ia,e as oa}from"./chunk-I65FV7IU.js";import{a as ze}from"./chunk-CVY7FXWA.js";import{A as Ms,B as la,C as fa,G as qs,H as ua,I as pa,J as ma,L as dn,a as Bo,b as Nt,e as ks,
f as It,g as Ct,h as Vo,j as Yo,k as Jo,l as Es,m as Wo,p as zo,t as ta,u as Is,v as sa,w as Cs,x as yp,y as aa,z as ca}from"./chunk-TZFMUT24.js";import{a as fn,b as Do}from"./chunk-ZJ5SS3NT.js";
import{a as hn}from"./chunk-VOE6FGZK.js";import{O as ra,P as na,R as Ge,a as ge,b as Fo,d as Q,e as z,f as _e,h as K,i as Xo,j as Zo,k as ea,l as be,m as Ns,p as Ps}from"./chunk-32ZA2SSI.js";
import{a as W,p as Qo}from"./chunk-HOPEJS5N.js";import{a as gp}from"./chunk-YRSGTKHT.js";import{a as V,b as Os}from"./chunk-RVJMEL3M.js";import{a as ye}from"./chunk-USTHIBP3.js";
import{a as Le,b as E,d as un,e as pn,f as ce,g as Ts,h as Ho,i as Pt,j as $s,k as Re,l as G,o as Ko,y as Go}from"./chunk-7L6L4LZ6.js";import{b as Uo,g as mn}from"./chunk-L2OIEAEB.js";import{
a as w,b as A,c as N,e as ee,f as q}from"./chunk-D6LVVMMW.js";import{a as T,b as H}from"./chunk-L5Z5JW24.js";import{a as As}from"./chunk-RMSYMMWM.js";import{a as xs,b as x,d as qe}from"./chunk-EOWDN356.js";var Ma=x((j0,$n)=>{var Ks=process||{},Ia=Ks.argv||[],Hs=Ks.env||{},Fp=!(Hs.NO_COLOR||Ia.includes("--no-color"))&&(!!Hs.FORCE_COLOR||Ia.includes("--color")||Ks.platform==="win32"||(Ks.stdout||{}).isTTY&&
Hs.TERM!=="dumb"||!!Hs.CI),Bp=(t,e,s=t)=>r=>{let n=""+r,i=n.indexOf(e,t.length);return~i?t+Hp(n,e,s,i)+e:t+n+e},Hp=(t,e,s,r)=>{let n="",i=0;do n+=t.substring(i,r)+s,i=r+e.length,r=t.indexOf(e,i);while(~r);
return n+t.substring(i)},Ca=(t=Fp)=>{let e=t?Bp:()=>String;return{isColorSupported:t,reset:e("\x1B[0m","\x1B[0m"),bold:e("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:e("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:e("\x1B[3m","\x1B[23m"),underline:e("\x1B[4m","\x1B[24m"),inverse:e("\x1B[7m","\x1B[27m"),hidden:e("\x1B[8m","\x1B[28m"),strikethrough:e("\x1B[9m","\x1B[29m"),black:e("\x1B[30m","\x1B[39m"),red:e(
"\x1B[31m","\x1B[39m"),green:e("\x1B[32m","\x1B[39m"),yellow:e("\x1B[33m","\x1B[39m"),blue:e("\x1B[34m","\x1B[39m"),magenta:e("\x1B[35m","\x1B[39m"),cyan:e("\x1B[36m","\x1B[39m"),white:e("\x1B[37m","\x1B\
[39m"),gray:e("\x1B[90m","\x1B[39m"),bgBlack:e("\x1B[40m","\x1B[49m"),bgRed:e("\x1B[41m","\x1B[49m"),bgGreen:e("\x1B[42m","\x1B[49m"),bgYellow:e("\x1B[43m","\x1B[49m"),bgBlue:e("\x1B[44m","\x1B[49m"),
bgMagenta:e("\x1B[45m","\x1B[49m"),bgCyan:e("\x1B[46m","\x1B[49m"),bgWhite:e("\x1B[47m","\x1B[49m"),blackBright:e("\x1B[90m","\x1B[39m"),redBright:e("\x1B[91m","\x1B[39m"),greenBright:e("\x1B[92m","\x1B[\
39m"),yellowBright:e("\x1B[93m","\x1B[39m"),blueBright:e("\x1B[94m","\x1B[39m"),magentaBright:e("\x1B[95m","\x1B[39m"),cyanBright:e("\x1B[96m","\x1B[39m"),whiteBright:e("\x1B[97m","\x1B[39m"),bgBlackBright:e(
"\x1B[100m","\x1B[49m"),bgRedBright:e("\x1B[101m","\x1B[49m"),bgGreenBright:e("\x1B[102m","\x1B[49m"),bgYellowBright:e("\x1B[103m","\x1B[49m"),bgBlueBright:e("\x1B[104m","\x1B[49m"),bgMagentaBright:e(
"\x1B[105m","\x1B[49m"),bgCyanBright:e("\x1B[106m","\x1B[49m"),bgWhiteBright:e("\x1B[107m","\x1B[49m")}};$n.exports=Ca();$n.exports.createColors=Ca});var P=x(B=>{"use strict";var Ln=Symbol.for("yaml.alias"),ec=Symbol.for("yaml.document"),Vs=Symbol.for("yaml.map"),tc=Symbol.for("yaml.pair"),Rn=Symbol.for("yaml.scalar"),Ys=Symbol.for("yaml.seq"),pe=Symbol.
for("yaml.node.type"),tm=t=>!!t&&typeof t=="object"&&t[pe]===Ln,sm=t=>!!t&&typeof t=="object"&&t[pe]===ec,rm=t=>!!t&&typeof t=="object"&&t[pe]===Vs,nm=t=>!!t&&typeof t=="object"&&t[pe]===tc,sc=t=>!!t&&
typeof t=="object"&&t[pe]===Rn,im=t=>!!t&&typeof t=="object"&&t[pe]===Ys;function rc(t){if(t&&typeof t=="object")switch(t[pe]){case Vs:case Ys:return!0}return!1}function om(t){if(t&&typeof t=="object")
switch(t[pe]){case Ln:case Vs:case Rn:case Ys:return!0}return!1}var am=t=>(sc(t)||rc(t))&&!!t.anchor;B.ALIAS=Ln;B.DOC=ec;B.MAP=Vs;B.NODE_TYPE=pe;B.PAIR=tc;B.SCALAR=Rn;B.SEQ=Ys;B.hasAnchor=am;B.isAlias=
tm;B.isCollection=rc;B.isDocument=sm;B.isMap=rm;B.isNode=om;B.isPair=nm;B.isScalar=sc;B.isSeq=im});var Dt=x(_n=>{"use strict";var j=P(),Y=Symbol("break visit"),nc=Symbol("skip children"),ie=Symbol("remove node");function Js(t,e){let s=ic(e);j.isDocument(t)?ft(null,t.contents,s,Object.freeze([t]))===
ie&&(t.contents=null):ft(null,t,s,Object.freeze([]))}Js.BREAK=Y;Js.SKIP=nc;Js.REMOVE=ie;function ft(t,e,s,r){let n=oc(t,e,s,r);if(j.isNode(n)||j.isPair(n))return ac(t,r,n),ft(t,n,s,r);if(typeof n!="sy\
mbol"){if(j.isCollection(e)){r=Object.freeze(r.concat(e));for(let i=0;i<e.items.length;++i){let o=ft(i,e.items[i],s,r);if(typeof o=="number")i=o-1;else{if(o===Y)return Y;o===ie&&(e.items.splice(i,1),i-=
1)}}}else if(j.isPair(e)){r=Object.freeze(r.concat(e));let i=ft("key",e.key,s,r);if(i===Y)return Y;i===ie&&(e.key=null);let o=ft("value",e.value,s,r);if(o===Y)return Y;o===ie&&(e.value=null)}}return n}
async function Ws(t,e){let s=ic(e);j.isDocument(t)?await ut(null,t.contents,s,Object.freeze([t]))===ie&&(t.contents=null):await ut(null,t,s,Object.freeze([]))}Ws.BREAK=Y;Ws.SKIP=nc;Ws.REMOVE=ie;async function ut(t,e,s,r){
let n=await oc(t,e,s,r);if(j.isNode(n)||j.isPair(n))return ac(t,r,n),ut(t,n,s,r);if(typeof n!="symbol"){if(j.isCollection(e)){r=Object.freeze(r.concat(e));for(let i=0;i<e.items.length;++i){let o=await ut(
i,e.items[i],s,r);if(typeof o=="number")i=o-1;else{if(o===Y)return Y;o===ie&&(e.items.splice(i,1),i-=1)}}}else if(j.isPair(e)){r=Object.freeze(r.concat(e));let i=await ut("key",e.key,s,r);if(i===Y)return Y;
i===ie&&(e.key=null);let o=await ut("value",e.value,s,r);if(o===Y)return Y;o===ie&&(e.value=null)}}return n}function ic(t){return typeof t=="object"&&(t.Collection||t.Node||t.Value)?Object.assign({Alias:t.
Node,Map:t.Node,Scalar:t.Node,Seq:t.Node},t.Value&&{Map:t.Value,Scalar:t.Value,Seq:t.Value},t.Collection&&{Map:t.Collection,Seq:t.Collection},t):t}function oc(t,e,s,r){if(typeof s=="function")return s(
t,e,r);if(j.isMap(e))return s.Map?.(t,e,r);if(j.isSeq(e))return s.Seq?.(t,e,r);if(j.isPair(e))return s.Pair?.(t,e,r);if(j.isScalar(e))return s.Scalar?.(t,e,r);if(j.isAlias(e))return s.Alias?.(t,e,r)}function ac(t,e,s){
let r=e[e.length-1];if(j.isCollection(r))r.items[t]=s;else if(j.isPair(r))t==="key"?r.key=s:r.value=s;else if(j.isDocument(r))r.contents=s;else{let n=j.isAlias(r)?"alias":"scalar";throw new Error(`Can\
not replace node with ${n} parent`)}}_n.visit=Js;_n.visitAsync=Ws});var jn=x(lc=>{"use strict";var cc=P(),cm=Dt(),lm={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},fm=t=>t.replace(/[!,[\]{}]/g,e=>lm[e]),Ft=class t{constructor(e,s){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},t.defaultYaml,e),this.tags=Object.assign({},t.defaultTags,s)}clone(){let e=new t(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new t(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:t.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},t.
defaultTags);break}return e}add(e,s){this.atNextDocument&&(this.yaml={explicit:t.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},t.defaultTags),this.atNextDocument=!1);let r=e.trim().split(
/[ \t]+/),n=r.shift();switch(n){case"%TAG":{if(r.length!==2&&(s(0,"%TAG directive should contain exactly two parts"),r.length<2))return!1;let[i,o]=r;return this.tags[i]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,r.length!==1)return s(0,"%YAML directive should contain exactly one part"),!1;let[i]=r;if(i==="1.1"||i==="1.2")return this.yaml.version=i,!0;{let o=/^\d+\.\d+$/.test(i);return s(6,`Unsuppo\
rted YAML version ${i}`,o),!1}}default:return s(0,`Unknown directive ${n}`,!0),!1}}tagName(e,s){if(e==="!")return"!";if(e[0]!=="!")return s(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,
-1);return o==="!"||o==="!!"?(s(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&s("Verbatim tags must end with a >"),o)}let[,r,n]=e.match(/^(.*!)([^!]*)$/s);n||s(`The\
 ${e} tag has no suffix`);let i=this.tags[r];if(i)try{return i+decodeURIComponent(n)}catch(o){return s(String(o)),null}return r==="!"?e:(s(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[s,r]of Object.
entries(this.tags))if(e.startsWith(r))return s+fm(e.substring(r.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let s=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],r=Object.entries(this.
tags),n;if(e&&r.length>0&&cc.isNode(e.contents)){let i={};cm.visit(e.contents,(o,c)=>{cc.isNode(c)&&c.tag&&(i[c.tag]=!0)}),n=Object.keys(i)}else n=[];for(let[i,o]of r)i==="!!"&&o==="tag:yaml.org,2002:"||
(!e||n.some(c=>c.startsWith(o)))&&s.push(`%TAG ${i} ${o}`);return s.join(`
`)}};Ft.defaultYaml={explicit:!1,version:"1.2"};Ft.defaultTags={"!!":"tag:yaml.org,2002:"};lc.Directives=Ft});var Gs=x(Bt=>{"use strict";var fc=P(),um=Dt();function pm(t){if(/[\x00-\x19\s,[\]{}]/.test(t)){let s=`Anchor must not contain whitespace or control characters: ${JSON.stringify(t)}`;throw new Error(s)}
return!0}function uc(t){let e=new Set;return um.visit(t,{Value(s,r){r.anchor&&e.add(r.anchor)}}),e}function pc(t,e){for(let s=1;;++s){let r=`${t}${s}`;if(!e.has(r))return r}}function mm(t,e){let s=[],
r=new Map,n=null;return{onAnchor:i=>{s.push(i),n??(n=uc(t));let o=pc(e,n);return n.add(o),o},setAnchors:()=>{for(let i of s){let o=r.get(i);if(typeof o=="object"&&o.anchor&&(fc.isScalar(o.node)||fc.isCollection(
o.node)))o.node.anchor=o.anchor;else{let c=new Error("Failed to resolve repeated object (this should not happen)");throw c.source=i,c}}},sourceObjects:r}}Bt.anchorIsValid=pm;Bt.anchorNames=uc;Bt.createNodeAnchors=
mm;Bt.findNewAnchor=pc});var Dn=x(mc=>{"use strict";function Ht(t,e,s,r){if(r&&typeof r=="object")if(Array.isArray(r))for(let n=0,i=r.length;n<i;++n){let o=r[n],c=Ht(t,r,String(n),o);c===void 0?delete r[n]:c!==o&&(r[n]=c)}else if(r instanceof
Map)for(let n of Array.from(r.keys())){let i=r.get(n),o=Ht(t,r,n,i);o===void 0?r.delete(n):o!==i&&r.set(n,o)}else if(r instanceof Set)for(let n of Array.from(r)){let i=Ht(t,r,n,n);i===void 0?r.delete(
n):i!==n&&(r.delete(n),r.add(i))}else for(let[n,i]of Object.entries(r)){let o=Ht(t,r,n,i);o===void 0?delete r[n]:o!==i&&(r[n]=o)}return t.call(e,s,r)}mc.applyReviver=Ht});var ke=x(dc=>{"use strict";var hm=P();function hc(t,e,s){if(Array.isArray(t))return t.map((r,n)=>hc(r,String(n),s));if(t&&typeof t.toJSON=="function"){if(!s||!hm.hasAnchor(t))return t.toJSON(e,s);let r={
aliasCount:0,count:1,res:void 0};s.anchors.set(t,r),s.onCreate=i=>{r.res=i,delete s.onCreate};let n=t.toJSON(e,s);return s.onCreate&&s.onCreate(n),n}return typeof t=="bigint"&&!s?.keep?Number(t):t}dc.
toJS=hc});var zs=x(yc=>{"use strict";var dm=Dn(),gc=P(),gm=ke(),Fn=class{constructor(e){Object.defineProperty(this,gc.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:s,maxAliasCount:r,onAnchor:n,reviver:i}={}){if(!gc.isDocument(e))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:e,keep:!0,mapAsMap:s===!0,mapKeyWarned:!1,maxAliasCount:typeof r=="number"?r:100},c=gm.toJS(this,"",o);if(typeof n=="function")for(let{count:a,res:l}of o.anchors.values())n(l,a);return typeof i==
"function"?dm.applyReviver(i,{"":c},"",c):c}};yc.NodeBase=Fn});var Kt=x(bc=>{"use strict";var ym=Gs(),bm=Dt(),pt=P(),wm=zs(),Sm=ke(),Bn=class extends wm.NodeBase{constructor(e){super(pt.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(e,s){if(s?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let r;s?.aliasResolveCache?r=s.aliasResolveCache:(r=[],bm.visit(e,{Node:(i,o)=>{
(pt.isAlias(o)||pt.hasAnchor(o))&&r.push(o)}}),s&&(s.aliasResolveCache=r));let n;for(let i of r){if(i===this)break;i.anchor===this.source&&(n=i)}if(n&&s){let{anchors:i,doc:o,maxAliasCount:c}=s,a=i.get(
n);if(a||(Sm.toJS(n,null,s),a=i.get(n)),a?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(c>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=
Qs(o,n,i)),a.count*a.aliasCount>c)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return n}toJSON(e,s){if(!s)return{source:this.source};let r=this.resolve(
s.doc,s);if(!r){let n=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(n)}return s.anchors.get(r).res}toString(e,s,r){let n=`*${this.source}`;if(e){
if(ym.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(i)}if(e.implicitKey)
return`${n} `}return n}};function Qs(t,e,s){if(pt.isAlias(e)){let r=e.resolve(t),n=s&&r&&s.get(r);return n?n.count*n.aliasCount:0}else if(pt.isCollection(e)){let r=0;for(let n of e.items){let i=Qs(t,n,
s);i>r&&(r=i)}return r}else if(pt.isPair(e)){let r=Qs(t,e.key,s),n=Qs(t,e.value,s);return Math.max(r,n)}return 1}bc.Alias=Bn});var R=x(Hn=>{"use strict";var vm=P(),xm=zs(),Om=ke(),km=t=>!t||typeof t!="function"&&typeof t!="object",Te=class extends xm.NodeBase{constructor(e){super(vm.SCALAR),this.value=e}toJSON(e,s){return s?.
keep?this.value:Om.toJS(this.value,e,s)}toString(){return String(this.value)}};Te.BLOCK_FOLDED="BLOCK_FOLDED";Te.BLOCK_LITERAL="BLOCK_LITERAL";Te.PLAIN="PLAIN";Te.QUOTE_DOUBLE="QUOTE_DOUBLE";Te.QUOTE_SINGLE=
"QUOTE_SINGLE";Hn.Scalar=Te;Hn.isScalarValue=km});var Ut=x(Sc=>{"use strict";var Tm=Kt(),je=P(),wc=R(),$m="tag:yaml.org,2002:";function Em(t,e,s){if(e){let r=s.filter(i=>i.tag===e),n=r.find(i=>!i.format)??r[0];if(!n)throw new Error(`Tag ${e} not foun\
d`);return n}return s.find(r=>r.identify?.(t)&&!r.format)}function Am(t,e,s){if(je.isDocument(t)&&(t=t.contents),je.isNode(t))return t;if(je.isPair(t)){let u=s.schema[je.MAP].createNode?.(s.schema,null,
s);return u.items.push(t),u}(t instanceof String||t instanceof Number||t instanceof Boolean||typeof BigInt<"u"&&t instanceof BigInt)&&(t=t.valueOf());let{aliasDuplicateObjects:r,onAnchor:n,onTagObj:i,
schema:o,sourceObjects:c}=s,a;if(r&&t&&typeof t=="object"){if(a=c.get(t),a)return a.anchor??(a.anchor=n(t)),new Tm.Alias(a.anchor);a={anchor:null,node:null},c.set(t,a)}e?.startsWith("!!")&&(e=$m+e.slice(
2));let l=Em(t,e,o.tags);if(!l){if(t&&typeof t.toJSON=="function"&&(t=t.toJSON()),!t||typeof t!="object"){let u=new wc.Scalar(t);return a&&(a.node=u),u}l=t instanceof Map?o[je.MAP]:Symbol.iterator in Object(
t)?o[je.SEQ]:o[je.MAP]}i&&(i(l),delete s.onTagObj);let f=l?.createNode?l.createNode(s.schema,t,s):typeof l?.nodeClass?.from=="function"?l.nodeClass.from(s.schema,t,s):new wc.Scalar(t);return e?f.tag=e:
l.default||(f.tag=l.tag),a&&(a.node=f),f}Sc.createNode=Am});var Zs=x(Xs=>{"use strict";var Nm=Ut(),oe=P(),Pm=zs();function Kn(t,e,s){let r=s;for(let n=e.length-1;n>=0;--n){let i=e[n];if(typeof i=="number"&&Number.isInteger(i)&&i>=0){let o=[];o[i]=r,r=o}else r=
new Map([[i,r]])}return Nm.createNode(r,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:t,sourceObjects:new Map})}
var vc=t=>t==null||typeof t=="object"&&!!t[Symbol.iterator]().next().done,Un=class extends Pm.NodeBase{constructor(e,s){super(e),Object.defineProperty(this,"schema",{value:s,configurable:!0,enumerable:!1,
writable:!0})}clone(e){let s=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(s.schema=e),s.items=s.items.map(r=>oe.isNode(r)||oe.isPair(r)?r.clone(e):r),this.
range&&(s.range=this.range.slice()),s}addIn(e,s){if(vc(e))this.add(s);else{let[r,...n]=e,i=this.get(r,!0);if(oe.isCollection(i))i.addIn(n,s);else if(i===void 0&&this.schema)this.set(r,Kn(this.schema,n,
s));else throw new Error(`Expected YAML collection at ${r}. Remaining path: ${n}`)}}deleteIn(e){let[s,...r]=e;if(r.length===0)return this.delete(s);let n=this.get(s,!0);if(oe.isCollection(n))return n.
deleteIn(r);throw new Error(`Expected YAML collection at ${s}. Remaining path: ${r}`)}getIn(e,s){let[r,...n]=e,i=this.get(r,!0);return n.length===0?!s&&oe.isScalar(i)?i.value:i:oe.isCollection(i)?i.getIn(
n,s):void 0}hasAllNullValues(e){return this.items.every(s=>{if(!oe.isPair(s))return!1;let r=s.value;return r==null||e&&oe.isScalar(r)&&r.value==null&&!r.commentBefore&&!r.comment&&!r.tag})}hasIn(e){let[
s,...r]=e;if(r.length===0)return this.has(s);let n=this.get(s,!0);return oe.isCollection(n)?n.hasIn(r):!1}setIn(e,s){let[r,...n]=e;if(n.length===0)this.set(r,s);else{let i=this.get(r,!0);if(oe.isCollection(
i))i.setIn(n,s);else if(i===void 0&&this.schema)this.set(r,Kn(this.schema,n,s));else throw new Error(`Expected YAML collection at ${r}. Remaining path: ${n}`)}}};Xs.Collection=Un;Xs.collectionFromPath=
Kn;Xs.isEmptyPath=vc});var Vt=x(er=>{"use strict";var Im=t=>t.replace(/^(?!$)(?: $)?/gm,"#");function Vn(t,e){return/^\n+$/.test(t)?t.substring(1):e?t.replace(/^(?! *$)/gm,e):t}var Cm=(t,e,s)=>t.endsWith(`
`)?Vn(s,e):s.includes(`
`)?`
`+Vn(s,e):(t.endsWith(" ")?"":" ")+s;er.indentComment=Vn;er.lineComment=Cm;er.stringifyComment=Im});var Oc=x(Yt=>{"use strict";var Mm="flow",Yn="block",tr="quoted";function qm(t,e,s="flow",{indentAtStart:r,lineWidth:n=80,minContentWidth:i=20,onFold:o,onOverflow:c}={}){if(!n||n<0)return t;n<i&&(i=0);
let a=Math.max(1+i,1+n-e.length);if(t.length<=a)return t;let l=[],f={},u=n-e.length;typeof r=="number"&&(r>n-Math.max(2,i)?l.push(0):u=n-r);let p,h,g=!1,m=-1,d=-1,y=-1;s===Yn&&(m=xc(t,m,e.length),m!==
-1&&(u=m+a));for(let S;S=t[m+=1];){if(s===tr&&S==="\\"){switch(d=m,t[m+1]){case"x":m+=3;break;case"u":m+=5;break;case"U":m+=9;break;default:m+=1}y=m}if(S===`
`)s===Yn&&(m=xc(t,m,e.length)),u=m+e.length+a,p=void 0;else{if(S===" "&&h&&h!==" "&&h!==`
`&&h!=="	"){let v=t[m+1];v&&v!==" "&&v!==`
`&&v!=="	"&&(p=m)}if(m>=u)if(p)l.push(p),u=p+a,p=void 0;else if(s===tr){for(;h===" "||h==="	";)h=S,S=t[m+=1],g=!0;let v=m>y+1?m-2:d-1;if(f[v])return t;l.push(v),f[v]=!0,u=v+a,p=void 0}else g=!0}h=S}if(g&&
c&&c(),l.length===0)return t;o&&o();let b=t.slice(0,l[0]);for(let S=0;S<l.length;++S){let v=l[S],k=l[S+1]||t.length;v===0?b=`
${e}${t.slice(0,k)}`:(s===tr&&f[v]&&(b+=`${t[v]}\\`),b+=`
${e}${t.slice(v+1,k)}`)}return b}function xc(t,e,s){let r=e,n=e+1,i=t[n];for(;i===" "||i==="	";)if(e<n+s)i=t[++e];else{do i=t[++e];while(i&&i!==`
`);r=e,n=e+1,i=t[n]}return r}Yt.FOLD_BLOCK=Yn;Yt.FOLD_FLOW=Mm;Yt.FOLD_QUOTED=tr;Yt.foldFlowLines=qm});var Wt=x(kc=>{"use strict";var te=R(),$e=Oc(),rr=(t,e)=>({indentAtStart:e?t.indent.length:t.indentAtStart,lineWidth:t.options.lineWidth,minContentWidth:t.options.minContentWidth}),nr=t=>/^(%|---|\.\.\.)/m.
test(t);function Lm(t,e,s){if(!e||e<0)return!1;let r=e-s,n=t.length;if(n<=r)return!1;for(let i=0,o=0;i<n;++i)if(t[i]===`
`){if(i-o>r)return!0;if(o=i+1,n-o<=r)return!1}return!0}function Jt(t,e){let s=JSON.stringify(t);if(e.options.doubleQuotedAsJSON)return s;let{implicitKey:r}=e,n=e.options.doubleQuotedMinMultiLineLength,
i=e.indent||(nr(t)?"  ":""),o="",c=0;for(let a=0,l=s[a];l;l=s[++a])if(l===" "&&s[a+1]==="\\"&&s[a+2]==="n"&&(o+=s.slice(c,a)+"\\ ",a+=1,c=a,l="\\"),l==="\\")switch(s[a+1]){case"u":{o+=s.slice(c,a);let f=s.
substr(a+2,4);switch(f){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:f.substr(0,2)==="00"?o+="\\x"+f.substr(2):o+=s.substr(a,6)}a+=5,c=a+1}break;case"n":if(r||s[a+2]==='"'||s.length<n)a+=1;else{for(o+=s.slice(c,a)+`

`;s[a+2]==="\\"&&s[a+3]==="n"&&s[a+4]!=='"';)o+=`
`,a+=2;o+=i,s[a+2]===" "&&(o+="\\"),a+=1,c=a+1}break;default:a+=1}return o=c?o+s.slice(c):s,r?o:$e.foldFlowLines(o,i,$e.FOLD_QUOTED,rr(e,!1))}function Jn(t,e){if(e.options.singleQuote===!1||e.implicitKey&&
t.includes(`
`)||/[ \t]\n|\n[ \t]/.test(t))return Jt(t,e);let s=e.indent||(nr(t)?"  ":""),r="'"+t.replace(/'/g,"''").replace(/\n+/g,`$&
${s}`)+"'";return e.implicitKey?r:$e.foldFlowLines(r,s,$e.FOLD_FLOW,rr(e,!1))}function mt(t,e){let{singleQuote:s}=e.options,r;if(s===!1)r=Jt;else{let n=t.includes('"'),i=t.includes("'");n&&!i?r=Jn:i&&
!n?r=Jt:r=s?Jn:Jt}return r(t,e)}var Wn;try{Wn=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Wn=/\n+(?!\n|$)/g}function sr({comment:t,type:e,value:s},r,n,i){let{blockQuote:o,commentString:c,lineWidth:a}=r.options;if(!o||/\n[\t ]+$/.test(s))return mt(s,r);let l=r.indent||(r.forceBlockIndent||
nr(s)?"  ":""),f=o==="literal"?!0:o==="folded"||e===te.Scalar.BLOCK_FOLDED?!1:e===te.Scalar.BLOCK_LITERAL?!0:!Lm(s,a,l.length);if(!s)return f?`|
`:`>
`;let u,p;for(p=s.length;p>0;--p){let k=s[p-1];if(k!==`
`&&k!=="	"&&k!==" ")break}let h=s.substring(p),g=h.indexOf(`
`);g===-1?u="-":s===h||g!==h.length-1?(u="+",i&&i()):u="",h&&(s=s.slice(0,-h.length),h[h.length-1]===`
`&&(h=h.slice(0,-1)),h=h.replace(Wn,`$&${l}`));let m=!1,d,y=-1;for(d=0;d<s.length;++d){let k=s[d];if(k===" ")m=!0;else if(k===`
`)y=d;else break}let b=s.substring(0,y<d?y+1:d);b&&(s=s.substring(b.length),b=b.replace(/\n+/g,`$&${l}`));let v=(m?l?"2":"1":"")+u;if(t&&(v+=" "+c(t.replace(/ ?[\r\n]+/g," ")),n&&n()),!f){let k=s.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),$=!1,I=rr(r,!0);o!=="folded"&&e!==te.Scalar.BLOCK_FOLDED&&(I.onOverflow=()=>{$=!0});let O=$e.foldFlowLines(
`${b}${k}${h}`,l,$e.FOLD_BLOCK,I);if(!$)return`>${v}
${l}${O}`}return s=s.replace(/\n+/g,`$&${l}`),`|${v}
${l}${b}${s}${h}`}function Rm(t,e,s,r){let{type:n,value:i}=t,{actualString:o,implicitKey:c,indent:a,indentStep:l,inFlow:f}=e;if(c&&i.includes(`
`)||f&&/[[\]{},]/.test(i))return mt(i,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(i))return c||f||!i.includes(`
`)?mt(i,e):sr(t,e,s,r);if(!c&&!f&&n!==te.Scalar.PLAIN&&i.includes(`
`))return sr(t,e,s,r);if(nr(i)){if(a==="")return e.forceBlockIndent=!0,sr(t,e,s,r);if(c&&a===l)return mt(i,e)}let u=i.replace(/\n+/g,`$&
${a}`);if(o){let p=m=>m.default&&m.tag!=="tag:yaml.org,2002:str"&&m.test?.test(u),{compat:h,tags:g}=e.doc.schema;if(g.some(p)||h?.some(p))return mt(i,e)}return c?u:$e.foldFlowLines(u,a,$e.FOLD_FLOW,rr(
e,!1))}function _m(t,e,s,r){let{implicitKey:n,inFlow:i}=e,o=typeof t.value=="string"?t:Object.assign({},t,{value:String(t.value)}),{type:c}=t;c!==te.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(c=te.Scalar.QUOTE_DOUBLE);let a=f=>{switch(f){case te.Scalar.BLOCK_FOLDED:case te.Scalar.BLOCK_LITERAL:return n||i?mt(o.value,e):sr(o,e,s,r);case te.Scalar.QUOTE_DOUBLE:return Jt(o.value,
e);case te.Scalar.QUOTE_SINGLE:return Jn(o.value,e);case te.Scalar.PLAIN:return Rm(o,e,s,r);default:return null}},l=a(c);if(l===null){let{defaultKeyType:f,defaultStringType:u}=e.options,p=n&&f||u;if(l=
a(p),l===null)throw new Error(`Unsupported default string type ${p}`)}return l}kc.stringifyString=_m});var Gt=x(Gn=>{"use strict";var jm=Gs(),Ee=P(),Dm=Vt(),Fm=Wt();function Bm(t,e){let s=Object.assign({blockQuote:!0,commentString:Dm.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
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
${e.indent}${c}`:c}Gn.createStringifyContext=Bm;Gn.stringify=Um});var Ac=x(Ec=>{"use strict";var me=P(),Tc=R(),$c=Gt(),zt=Vt();function Vm({key:t,value:e},s,r,n){let{allNullValues:i,doc:o,indent:c,indentStep:a,options:{commentString:l,indentSeq:f,simpleKeys:u}}=s,p=me.
isNode(t)&&t.comment||null;if(u){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(me.isCollection(t)||!me.isNode(t)&&typeof t=="object"){let I="With simple keys, collection \
cannot be used as a key value";throw new Error(I)}}let h=!u&&(!t||p&&e==null&&!s.inFlow||me.isCollection(t)||(me.isScalar(t)?t.type===Tc.Scalar.BLOCK_FOLDED||t.type===Tc.Scalar.BLOCK_LITERAL:typeof t==
"object"));s=Object.assign({},s,{allNullValues:!1,implicitKey:!h&&(u||!i),indent:c+a});let g=!1,m=!1,d=$c.stringify(t,s,()=>g=!0,()=>m=!0);if(!h&&!s.inFlow&&d.length>1024){if(u)throw new Error("With s\
imple keys, single line scalar must not span more than 1024 characters");h=!0}if(s.inFlow){if(i||e==null)return g&&r&&r(),d===""?"?":h?`? ${d}`:d}else if(i&&!u||e==null&&h)return d=`? ${d}`,p&&!g?d+=zt.
lineComment(d,s.indent,l(p)):m&&n&&n(),d;g&&(p=null),h?(p&&(d+=zt.lineComment(d,s.indent,l(p))),d=`? ${d}
${c}:`):(d=`${d}:`,p&&(d+=zt.lineComment(d,s.indent,l(p))));let y,b,S;me.isNode(e)?(y=!!e.spaceBefore,b=e.commentBefore,S=e.comment):(y=!1,b=null,S=null,e&&typeof e=="object"&&(e=o.createNode(e))),s.implicitKey=
!1,!h&&!p&&me.isScalar(e)&&(s.indentAtStart=d.length+1),m=!1,!f&&a.length>=2&&!s.inFlow&&!h&&me.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(s.indent=s.indent.substring(2));let v=!1,k=$c.stringify(e,s,()=>v=
!0,()=>m=!0),$=" ";if(p||y||b){if($=y?`
`:"",b){let I=l(b);$+=`
${zt.indentComment(I,s.indent)}`}k===""&&!s.inFlow?$===`
`&&S&&($=`

`):$+=`
${s.indent}`}else if(!h&&me.isCollection(e)){let I=k[0],O=k.indexOf(`
`),M=O!==-1,U=s.inFlow??e.flow??e.items.length===0;if(M||!U){let de=!1;if(M&&(I==="&"||I==="!")){let L=k.indexOf(" ");I==="&"&&L!==-1&&L<O&&k[L+1]==="!"&&(L=k.indexOf(" ",L+1)),(L===-1||O<L)&&(de=!0)}
de||($=`
${s.indent}`)}}else(k===""||k[0]===`
`)&&($="");return d+=$+k,s.inFlow?v&&r&&r():S&&!v?d+=zt.lineComment(d,s.indent,l(S)):m&&n&&n(),d}Ec.stringifyPair=Vm});var Qn=x(zn=>{"use strict";var Nc=xs("process");function Ym(t,...e){t==="debug"&&console.log(...e)}function Jm(t,e){(t==="debug"||t==="warn")&&(typeof Nc.emitWarning=="function"?Nc.emitWarning(e):console.
warn(e))}zn.debug=Ym;zn.warn=Jm});var lr=x(cr=>{"use strict";var ar=P(),Pc=R(),ir="<<",or={identify:t=>t===ir||typeof t=="symbol"&&t.description===ir,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Pc.
Scalar(Symbol(ir)),{addToJSMap:Ic}),stringify:()=>ir},Wm=(t,e)=>(or.identify(e)||ar.isScalar(e)&&(!e.type||e.type===Pc.Scalar.PLAIN)&&or.identify(e.value))&&t?.doc.schema.tags.some(s=>s.tag===or.tag&&
s.default);function Ic(t,e,s){let r=Cc(t,s);if(ar.isSeq(r))for(let n of r.items)Xn(t,e,n);else if(Array.isArray(r))for(let n of r)Xn(t,e,n);else Xn(t,e,r)}function Xn(t,e,s){let r=Cc(t,s);if(!ar.isMap(
r))throw new Error("Merge sources must be maps or map aliases");let n=r.toJSON(null,t,Map);for(let[i,o]of n)e instanceof Map?e.has(i)||e.set(i,o):e instanceof Set?e.add(i):Object.prototype.hasOwnProperty.
call(e,i)||Object.defineProperty(e,i,{value:o,writable:!0,enumerable:!0,configurable:!0});return e}function Cc(t,e){return t&&ar.isAlias(e)?e.resolve(t.doc,t):e}cr.addMergeToJSMap=Ic;cr.isMergeKey=Wm;
cr.merge=or});var ei=x(Lc=>{"use strict";var Gm=Qn(),Mc=lr(),zm=Gt(),qc=P(),Zn=ke();function Qm(t,e,{key:s,value:r}){if(qc.isNode(s)&&s.addToJSMap)s.addToJSMap(t,e,r);else if(Mc.isMergeKey(t,s))Mc.addMergeToJSMap(t,
e,r);else{let n=Zn.toJS(s,"",t);if(e instanceof Map)e.set(n,Zn.toJS(r,n,t));else if(e instanceof Set)e.add(n);else{let i=Xm(s,n,t),o=Zn.toJS(r,i,t);i in e?Object.defineProperty(e,i,{value:o,writable:!0,
enumerable:!0,configurable:!0}):e[i]=o}}return e}function Xm(t,e,s){if(e===null)return"";if(typeof e!="object")return String(e);if(qc.isNode(t)&&s?.doc){let r=zm.createStringifyContext(s.doc,{});r.anchors=
new Set;for(let i of s.anchors.keys())r.anchors.add(i.anchor);r.inFlow=!0,r.inStringifyKey=!0;let n=t.toString(r);if(!s.mapKeyWarned){let i=JSON.stringify(n);i.length>40&&(i=i.substring(0,36)+'..."'),
Gm.warn(s.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${i}. Set mapAsMap: true to use object keys.`),s.mapKeyWarned=!0}return n}return JSON.stringify(
e)}Lc.addPairToJSMap=Qm});var Ae=x(ti=>{"use strict";var Rc=Ut(),Zm=Ac(),eh=ei(),fr=P();function th(t,e,s){let r=Rc.createNode(t,void 0,s),n=Rc.createNode(e,void 0,s);return new ur(r,n)}var ur=class t{constructor(e,s=null){Object.
defineProperty(this,fr.NODE_TYPE,{value:fr.PAIR}),this.key=e,this.value=s}clone(e){let{key:s,value:r}=this;return fr.isNode(s)&&(s=s.clone(e)),fr.isNode(r)&&(r=r.clone(e)),new t(s,r)}toJSON(e,s){let r=s?.
mapAsMap?new Map:{};return eh.addPairToJSMap(s,r,this)}toString(e,s,r){return e?.doc?Zm.stringifyPair(this,e,s,r):JSON.stringify(this)}};ti.Pair=ur;ti.createPair=th});var si=x(jc=>{"use strict";var De=P(),_c=Gt(),pr=Vt();function sh(t,e,s){return(e.inFlow??t.flow?nh:rh)(t,e,s)}function rh({comment:t,items:e},s,{blockItemPrefix:r,flowChars:n,itemIndent:i,onChompKeep:o,
onComment:c}){let{indent:a,options:{commentString:l}}=s,f=Object.assign({},s,{indent:i,type:null}),u=!1,p=[];for(let g=0;g<e.length;++g){let m=e[g],d=null;if(De.isNode(m))!u&&m.spaceBefore&&p.push(""),
mr(s,p,m.commentBefore,u),m.comment&&(d=m.comment);else if(De.isPair(m)){let b=De.isNode(m.key)?m.key:null;b&&(!u&&b.spaceBefore&&p.push(""),mr(s,p,b.commentBefore,u))}u=!1;let y=_c.stringify(m,f,()=>d=
null,()=>u=!0);d&&(y+=pr.lineComment(y,i,l(d))),u&&d&&(u=!1),p.push(r+y)}let h;if(p.length===0)h=n.start+n.end;else{h=p[0];for(let g=1;g<p.length;++g){let m=p[g];h+=m?`
${a}${m}`:`
`}}return t?(h+=`
`+pr.indentComment(l(t),a),c&&c()):u&&o&&o(),h}function nh({items:t},e,{flowChars:s,itemIndent:r}){let{indent:n,indentStep:i,flowCollectionPadding:o,options:{commentString:c}}=e;r+=i;let a=Object.assign(
{},e,{indent:r,inFlow:!0,type:null}),l=!1,f=0,u=[];for(let g=0;g<t.length;++g){let m=t[g],d=null;if(De.isNode(m))m.spaceBefore&&u.push(""),mr(e,u,m.commentBefore,!1),m.comment&&(d=m.comment);else if(De.
isPair(m)){let b=De.isNode(m.key)?m.key:null;b&&(b.spaceBefore&&u.push(""),mr(e,u,b.commentBefore,!1),b.comment&&(l=!0));let S=De.isNode(m.value)?m.value:null;S?(S.comment&&(d=S.comment),S.commentBefore&&
(l=!0)):m.value==null&&b?.comment&&(d=b.comment)}d&&(l=!0);let y=_c.stringify(m,a,()=>d=null);l||(l=u.length>f||y.includes(`
`)),g<t.length-1?y+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(l||(l=u.reduce((b,S)=>b+S.length+2,2)+(y.length+2)>e.options.lineWidth)),l&&(y+=",")),d&&(y+=pr.lineComment(y,r,c(d))),u.push(
y),f=u.length}let{start:p,end:h}=s;if(u.length===0)return p+h;if(!l){let g=u.reduce((m,d)=>m+d.length+2,2);l=e.options.lineWidth>0&&g>e.options.lineWidth}if(l){let g=p;for(let m of u)g+=m?`
${i}${n}${m}`:`
`;return`${g}
${n}${h}`}else return`${p}${o}${u.join(" ")}${o}${h}`}function mr({indent:t,options:{commentString:e}},s,r,n){if(r&&n&&(r=r.replace(/^\n+/,"")),r){let i=pr.indentComment(e(r),t);s.push(i.trimStart())}}
jc.stringifyCollection=sh});var Pe=x(ni=>{"use strict";var ih=si(),oh=ei(),ah=Zs(),Ne=P(),hr=Ae(),ch=R();function Qt(t,e){let s=Ne.isScalar(e)?e.value:e;for(let r of t)if(Ne.isPair(r)&&(r.key===e||r.key===s||Ne.isScalar(r.key)&&
r.key.value===s))return r}var ri=class extends ah.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(Ne.MAP,e),this.items=[]}static from(e,s,r){let{keepUndefined:n,replacer:i}=r,
o=new this(e),c=(a,l)=>{if(typeof i=="function")l=i.call(s,a,l);else if(Array.isArray(i)&&!i.includes(a))return;(l!==void 0||n)&&o.items.push(hr.createPair(a,l,r))};if(s instanceof Map)for(let[a,l]of s)
c(a,l);else if(s&&typeof s=="object")for(let a of Object.keys(s))c(a,s[a]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,s){let r;Ne.isPair(e)?r=e:!e||typeof e!="o\
bject"||!("key"in e)?r=new hr.Pair(e,e?.value):r=new hr.Pair(e.key,e.value);let n=Qt(this.items,r.key),i=this.schema?.sortMapEntries;if(n){if(!s)throw new Error(`Key ${r.key} already set`);Ne.isScalar(
n.value)&&ch.isScalarValue(r.value)?n.value.value=r.value:n.value=r.value}else if(i){let o=this.items.findIndex(c=>i(r,c)<0);o===-1?this.items.push(r):this.items.splice(o,0,r)}else this.items.push(r)}delete(e){
let s=Qt(this.items,e);return s?this.items.splice(this.items.indexOf(s),1).length>0:!1}get(e,s){let n=Qt(this.items,e)?.value;return(!s&&Ne.isScalar(n)?n.value:n)??void 0}has(e){return!!Qt(this.items,
e)}set(e,s){this.add(new hr.Pair(e,s),!0)}toJSON(e,s,r){let n=r?new r:s?.mapAsMap?new Map:{};s?.onCreate&&s.onCreate(n);for(let i of this.items)oh.addPairToJSMap(s,n,i);return n}toString(e,s,r){if(!e)
return JSON.stringify(this);for(let n of this.items)if(!Ne.isPair(n))throw new Error(`Map items must all be pairs; found ${JSON.stringify(n)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&
(e=Object.assign({},e,{allNullValues:!0})),ih.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:r,onComment:s})}};ni.YAMLMap=ri;ni.findPair=
Qt});var ht=x(Fc=>{"use strict";var lh=P(),Dc=Pe(),fh={collection:"map",default:!0,nodeClass:Dc.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(t,e){return lh.isMap(t)||e("Expected a mapping for this tag"),t},
createNode:(t,e,s)=>Dc.YAMLMap.from(t,e,s)};Fc.map=fh});var Ie=x(Bc=>{"use strict";var uh=Ut(),ph=si(),mh=Zs(),gr=P(),hh=R(),dh=ke(),ii=class extends mh.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(gr.SEQ,e),this.items=
[]}add(e){this.items.push(e)}delete(e){let s=dr(e);return typeof s!="number"?!1:this.items.splice(s,1).length>0}get(e,s){let r=dr(e);if(typeof r!="number")return;let n=this.items[r];return!s&&gr.isScalar(
n)?n.value:n}has(e){let s=dr(e);return typeof s=="number"&&s<this.items.length}set(e,s){let r=dr(e);if(typeof r!="number")throw new Error(`Expected a valid index, not ${e}.`);let n=this.items[r];gr.isScalar(
n)&&hh.isScalarValue(s)?n.value=s:this.items[r]=s}toJSON(e,s){let r=[];s?.onCreate&&s.onCreate(r);let n=0;for(let i of this.items)r.push(dh.toJS(i,String(n++),s));return r}toString(e,s,r){return e?ph.
stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:r,onComment:s}):JSON.stringify(this)}static from(e,s,r){let{replacer:n}=r,i=new this(
e);if(s&&Symbol.iterator in Object(s)){let o=0;for(let c of s){if(typeof n=="function"){let a=s instanceof Set?c:String(o++);c=n.call(s,a,c)}i.items.push(uh.createNode(c,void 0,r))}}return i}};function dr(t){
let e=gr.isScalar(t)?t.value:t;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}Bc.YAMLSeq=ii});var dt=x(Kc=>{"use strict";var gh=P(),Hc=Ie(),yh={collection:"seq",default:!0,nodeClass:Hc.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(t,e){return gh.isSeq(t)||e("Expected a sequence for this tag"),t},
createNode:(t,e,s)=>Hc.YAMLSeq.from(t,e,s)};Kc.seq=yh});var Xt=x(Uc=>{"use strict";var bh=Wt(),wh={identify:t=>typeof t=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify(t,e,s,r){return e=Object.assign({actualString:!0},e),bh.stringifyString(
t,e,s,r)}};Uc.string=wh});var yr=x(Jc=>{"use strict";var Vc=R(),Yc={identify:t=>t==null,createNode:()=>new Vc.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Vc.Scalar(null),stringify:({
source:t},e)=>typeof t=="string"&&Yc.test.test(t)?t:e.options.nullStr};Jc.nullTag=Yc});var oi=x(Gc=>{"use strict";var Sh=R(),Wc={identify:t=>typeof t=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:t=>new Sh.Scalar(t[0]==="t"||t[0]==="\
T"),stringify({source:t,value:e},s){if(t&&Wc.test.test(t)){let r=t[0]==="t"||t[0]==="T";if(e===r)return t}return e?s.options.trueStr:s.options.falseStr}};Gc.boolTag=Wc});var gt=x(zc=>{"use strict";function vh({format:t,minFractionDigits:e,tag:s,value:r}){if(typeof r=="bigint")return String(r);let n=typeof r=="number"?r:Number(r);if(!isFinite(n))return isNaN(n)?".nan":
n<0?"-.inf":".inf";let i=Object.is(r,-0)?"-0":JSON.stringify(r);if(!t&&e&&(!s||s==="tag:yaml.org,2002:float")&&/^-?\d/.test(i)&&!i.includes("e")){let o=i.indexOf(".");o<0&&(o=i.length,i+=".");let c=e-
(i.length-o-1);for(;c-- >0;)i+="0"}return i}zc.stringifyNumber=vh});var ci=x(br=>{"use strict";var xh=R(),ai=gt(),Oh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:t=>t.slice(-3).toLowerCase()===
"nan"?NaN:t[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:ai.stringifyNumber},kh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:t=>parseFloat(t),stringify(t){let e=Number(t.value);return isFinite(e)?e.toExponential():ai.stringifyNumber(t)}},Th={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(t){let e=new xh.Scalar(parseFloat(t)),s=t.indexOf(".");return s!==-1&&t[t.length-1]==="0"&&(e.minFractionDigits=t.length-s-1),e},stringify:ai.stringifyNumber};br.float=Th;br.floatExp=kh;br.floatNaN=
Oh});var fi=x(Sr=>{"use strict";var Qc=gt(),wr=t=>typeof t=="bigint"||Number.isInteger(t),li=(t,e,s,{intAsBigInt:r})=>r?BigInt(t):parseInt(t.substring(e),s);function Xc(t,e,s){let{value:r}=t;return wr(r)&&
r>=0?s+r.toString(e):Qc.stringifyNumber(t)}var $h={identify:t=>wr(t)&&t>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(t,e,s)=>li(t,2,8,s),stringify:t=>Xc(t,8,"0o")},
Eh={identify:wr,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(t,e,s)=>li(t,0,10,s),stringify:Qc.stringifyNumber},Ah={identify:t=>wr(t)&&t>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(t,e,s)=>li(t,2,16,s),stringify:t=>Xc(t,16,"0x")};Sr.int=Eh;Sr.intHex=Ah;Sr.intOct=$h});var el=x(Zc=>{"use strict";var Nh=ht(),Ph=yr(),Ih=dt(),Ch=Xt(),Mh=oi(),ui=ci(),pi=fi(),qh=[Nh.map,Ih.seq,Ch.string,Ph.nullTag,Mh.boolTag,pi.intOct,pi.int,pi.intHex,ui.floatNaN,ui.floatExp,ui.float];Zc.
schema=qh});var rl=x(sl=>{"use strict";var Lh=R(),Rh=ht(),_h=dt();function tl(t){return typeof t=="bigint"||Number.isInteger(t)}var vr=({value:t})=>JSON.stringify(t),jh=[{identify:t=>typeof t=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify:vr},{identify:t=>t==null,createNode:()=>new Lh.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:vr},{identify:t=>typeof t==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:t=>t==="true",stringify:vr},{identify:tl,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(t,e,{
intAsBigInt:s})=>s?BigInt(t):parseInt(t,10),stringify:({value:t})=>tl(t)?t.toString():JSON.stringify(t)},{identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:t=>parseFloat(t),stringify:vr}],Dh={default:!0,tag:"",test:/^/,resolve(t,e){return e(`Unresolved plain scalar ${JSON.stringify(t)}`),t}},Fh=[Rh.map,_h.seq].concat(jh,Dh);sl.schema=Fh});var hi=x(nl=>{"use strict";var Zt=xs("buffer"),mi=R(),Bh=Wt(),Hh={identify:t=>t instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(t,e){if(typeof Zt.Buffer=="function")return Zt.Buffer.
from(t,"base64");if(typeof atob=="function"){let s=atob(t.replace(/[\n\r]/g,"")),r=new Uint8Array(s.length);for(let n=0;n<s.length;++n)r[n]=s.charCodeAt(n);return r}else return e("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),t},stringify({comment:t,type:e,value:s},r,n,i){if(!s)return"";let o=s,c;if(typeof Zt.Buffer=="function")c=o instanceof Zt.Buffer?
o.toString("base64"):Zt.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let a="";for(let l=0;l<o.length;++l)a+=String.fromCharCode(o[l]);c=btoa(a)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=mi.Scalar.BLOCK_LITERAL),e!==mi.Scalar.QUOTE_DOUBLE){let a=Math.max(r.options.lineWidth-r.indent.length,r.
options.minContentWidth),l=Math.ceil(c.length/a),f=new Array(l);for(let u=0,p=0;u<l;++u,p+=a)f[u]=c.substr(p,a);c=f.join(e===mi.Scalar.BLOCK_LITERAL?`
`:" ")}return Bh.stringifyString({comment:t,type:e,value:c},r,n,i)}};nl.binary=Hh});var kr=x(Or=>{"use strict";var xr=P(),di=Ae(),Kh=R(),Uh=Ie();function il(t,e){if(xr.isSeq(t))for(let s=0;s<t.items.length;++s){let r=t.items[s];if(!xr.isPair(r)){if(xr.isMap(r)){r.items.length>1&&e("E\
ach pair must have its own sequence indicator");let n=r.items[0]||new di.Pair(new Kh.Scalar(null));if(r.commentBefore&&(n.key.commentBefore=n.key.commentBefore?`${r.commentBefore}
${n.key.commentBefore}`:r.commentBefore),r.comment){let i=n.value??n.key;i.comment=i.comment?`${r.comment}
${i.comment}`:r.comment}r=n}t.items[s]=xr.isPair(r)?r:new di.Pair(r)}}else e("Expected a sequence for this tag");return t}function ol(t,e,s){let{replacer:r}=s,n=new Uh.YAMLSeq(t);n.tag="tag:yaml.org,2\
002:pairs";let i=0;if(e&&Symbol.iterator in Object(e))for(let o of e){typeof r=="function"&&(o=r.call(e,String(i++),o));let c,a;if(Array.isArray(o))if(o.length===2)c=o[0],a=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let l=Object.keys(o);if(l.length===1)c=l[0],a=o[c];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else
c=o;n.items.push(di.createPair(c,a,s))}return n}var Vh={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:il,createNode:ol};Or.createPairs=ol;Or.pairs=Vh;Or.resolvePairs=il});var bi=x(yi=>{"use strict";var al=P(),gi=ke(),es=Pe(),Yh=Ie(),cl=kr(),Fe=class t extends Yh.YAMLSeq{constructor(){super(),this.add=es.YAMLMap.prototype.add.bind(this),this.delete=es.YAMLMap.prototype.
delete.bind(this),this.get=es.YAMLMap.prototype.get.bind(this),this.has=es.YAMLMap.prototype.has.bind(this),this.set=es.YAMLMap.prototype.set.bind(this),this.tag=t.tag}toJSON(e,s){if(!s)return super.toJSON(
e);let r=new Map;s?.onCreate&&s.onCreate(r);for(let n of this.items){let i,o;if(al.isPair(n)?(i=gi.toJS(n.key,"",s),o=gi.toJS(n.value,i,s)):i=gi.toJS(n,"",s),r.has(i))throw new Error("Ordered maps mus\
t not include duplicate keys");r.set(i,o)}return r}static from(e,s,r){let n=cl.createPairs(e,s,r),i=new this;return i.items=n.items,i}};Fe.tag="tag:yaml.org,2002:omap";var Jh={collection:"seq",identify:t=>t instanceof
Map,nodeClass:Fe,default:!1,tag:"tag:yaml.org,2002:omap",resolve(t,e){let s=cl.resolvePairs(t,e),r=[];for(let{key:n}of s.items)al.isScalar(n)&&(r.includes(n.value)?e(`Ordered maps must not include dup\
licate keys: ${n.value}`):r.push(n.value));return Object.assign(new Fe,s)},createNode:(t,e,s)=>Fe.from(t,e,s)};yi.YAMLOMap=Fe;yi.omap=Jh});var ml=x(wi=>{"use strict";var ll=R();function fl({value:t,source:e},s){return e&&(t?ul:pl).test.test(e)?e:t?s.options.trueStr:s.options.falseStr}var ul={identify:t=>t===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new ll.Scalar(!0),stringify:fl},pl={identify:t=>t===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new ll.Scalar(!1),stringify:fl};wi.falseTag=pl;wi.trueTag=ul});var hl=x(Tr=>{"use strict";var Wh=R(),Si=gt(),Gh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:t=>t.slice(-3).toLowerCase()===
"nan"?NaN:t[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Si.stringifyNumber},zh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:t=>parseFloat(t.replace(/_/g,"")),stringify(t){let e=Number(t.value);return isFinite(e)?e.toExponential():Si.stringifyNumber(t)}},Qh={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(t){let e=new Wh.Scalar(parseFloat(t.replace(/_/g,""))),s=t.indexOf(".");if(s!==-1){let r=t.substring(s+1).replace(/_/g,"");r[r.length-1]===
"0"&&(e.minFractionDigits=r.length)}return e},stringify:Si.stringifyNumber};Tr.float=Qh;Tr.floatExp=zh;Tr.floatNaN=Gh});var gl=x(ss=>{"use strict";var dl=gt(),ts=t=>typeof t=="bigint"||Number.isInteger(t);function $r(t,e,s,{intAsBigInt:r}){let n=t[0];if((n==="-"||n==="+")&&(e+=1),t=t.substring(e).replace(/_/g,""),r){switch(s){case 2:
t=`0b${t}`;break;case 8:t=`0o${t}`;break;case 16:t=`0x${t}`;break}let o=BigInt(t);return n==="-"?BigInt(-1)*o:o}let i=parseInt(t,s);return n==="-"?-1*i:i}function vi(t,e,s){let{value:r}=t;if(ts(r)){let n=r.
toString(e);return r<0?"-"+s+n.substr(1):s+n}return dl.stringifyNumber(t)}var Xh={identify:ts,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(t,e,s)=>$r(t,2,2,s),stringify:t=>vi(
t,2,"0b")},Zh={identify:ts,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(t,e,s)=>$r(t,1,8,s),stringify:t=>vi(t,8,"0")},ed={identify:ts,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(t,e,s)=>$r(t,0,10,s),stringify:dl.stringifyNumber},td={identify:ts,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(t,e,s)=>$r(
t,2,16,s),stringify:t=>vi(t,16,"0x")};ss.int=ed;ss.intBin=Xh;ss.intHex=td;ss.intOct=Zh});var Oi=x(xi=>{"use strict";var Nr=P(),Er=Ae(),Ar=Pe(),Be=class t extends Ar.YAMLMap{constructor(e){super(e),this.tag=t.tag}add(e){let s;Nr.isPair(e)?s=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&
e.value===null?s=new Er.Pair(e.key,null):s=new Er.Pair(e,null),Ar.findPair(this.items,s.key)||this.items.push(s)}get(e,s){let r=Ar.findPair(this.items,e);return!s&&Nr.isPair(r)?Nr.isScalar(r.key)?r.key.
value:r.key:r}set(e,s){if(typeof s!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof s}`);let r=Ar.findPair(this.items,e);r&&!s?this.items.splice(this.
items.indexOf(r),1):!r&&s&&this.items.push(new Er.Pair(e))}toJSON(e,s){return super.toJSON(e,s,Set)}toString(e,s,r){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),s,r);throw new Error("Set items must all have null values")}static from(e,s,r){let{replacer:n}=r,i=new this(e);if(s&&Symbol.iterator in Object(s))for(let o of s)
typeof n=="function"&&(o=n.call(s,o,o)),i.items.push(Er.createPair(o,null,r));return i}};Be.tag="tag:yaml.org,2002:set";var sd={collection:"map",identify:t=>t instanceof Set,nodeClass:Be,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(t,e,s)=>Be.from(t,e,s),resolve(t,e){if(Nr.isMap(t)){if(t.hasAllNullValues(!0))return Object.assign(new Be,t);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return t}};xi.YAMLSet=Be;xi.set=sd});var Ti=x(Pr=>{"use strict";var rd=gt();function ki(t,e){let s=t[0],r=s==="-"||s==="+"?t.substring(1):t,n=o=>e?BigInt(o):Number(o),i=r.replace(/_/g,"").split(":").reduce((o,c)=>o*n(60)+n(c),n(0));return s===
"-"?n(-1)*i:i}function yl(t){let{value:e}=t,s=o=>o;if(typeof e=="bigint")s=o=>BigInt(o);else if(isNaN(e)||!isFinite(e))return rd.stringifyNumber(t);let r="";e<0&&(r="-",e*=s(-1));let n=s(60),i=[e%n];return e<
60?i.unshift(0):(e=(e-i[0])/n,i.unshift(e%n),e>=60&&(e=(e-i[0])/n,i.unshift(e))),r+i.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var nd={identify:t=>typeof t=="bigint"||Number.
isInteger(t),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(t,e,{intAsBigInt:s})=>ki(t,s),stringify:yl},id={identify:t=>typeof t=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:t=>ki(t,!1),stringify:yl},bl={identify:t=>t instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(t){let e=t.match(
bl.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,s,r,n,i,o,c]=e.map(Number),a=e[7]?Number((e[7]+"00").substr(1,3)):0,l=Date.UTC(s,r-1,n,i||0,o||0,c||0,a),f=e[8];
if(f&&f!=="Z"){let u=ki(f,!1);Math.abs(u)<30&&(u*=60),l-=6e4*u}return new Date(l)},stringify:({value:t})=>t?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};Pr.floatTime=id;Pr.intTime=nd;Pr.timestamp=
bl});var vl=x(Sl=>{"use strict";var od=ht(),ad=yr(),cd=dt(),ld=Xt(),fd=hi(),wl=ml(),$i=hl(),Ir=gl(),ud=lr(),pd=bi(),md=kr(),hd=Oi(),Ei=Ti(),dd=[od.map,cd.seq,ld.string,ad.nullTag,wl.trueTag,wl.falseTag,Ir.
intBin,Ir.intOct,Ir.int,Ir.intHex,$i.floatNaN,$i.floatExp,$i.float,fd.binary,ud.merge,pd.omap,md.pairs,hd.set,Ei.intTime,Ei.floatTime,Ei.timestamp];Sl.schema=dd});var Il=x(Pi=>{"use strict";var Tl=ht(),gd=yr(),$l=dt(),yd=Xt(),bd=oi(),Ai=ci(),Ni=fi(),wd=el(),Sd=rl(),El=hi(),rs=lr(),Al=bi(),Nl=kr(),xl=vl(),Pl=Oi(),Cr=Ti(),Ol=new Map([["core",wd.schema],["failsafe",
[Tl.map,$l.seq,yd.string]],["json",Sd.schema],["yaml11",xl.schema],["yaml-1.1",xl.schema]]),kl={binary:El.binary,bool:bd.boolTag,float:Ai.float,floatExp:Ai.floatExp,floatNaN:Ai.floatNaN,floatTime:Cr.floatTime,
int:Ni.int,intHex:Ni.intHex,intOct:Ni.intOct,intTime:Cr.intTime,map:Tl.map,merge:rs.merge,null:gd.nullTag,omap:Al.omap,pairs:Nl.pairs,seq:$l.seq,set:Pl.set,timestamp:Cr.timestamp},vd={"tag:yaml.org,20\
02:binary":El.binary,"tag:yaml.org,2002:merge":rs.merge,"tag:yaml.org,2002:omap":Al.omap,"tag:yaml.org,2002:pairs":Nl.pairs,"tag:yaml.org,2002:set":Pl.set,"tag:yaml.org,2002:timestamp":Cr.timestamp};function xd(t,e,s){
let r=Ol.get(e);if(r&&!t)return s&&!r.includes(rs.merge)?r.concat(rs.merge):r.slice();let n=r;if(!n)if(Array.isArray(t))n=[];else{let i=Array.from(Ol.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${i} or define customTags array`)}if(Array.isArray(t))for(let i of t)n=n.concat(i);else typeof t=="function"&&(n=t(n.slice()));return s&&
(n=n.concat(rs.merge)),n.reduce((i,o)=>{let c=typeof o=="string"?kl[o]:o;if(!c){let a=JSON.stringify(o),l=Object.keys(kl).map(f=>JSON.stringify(f)).join(", ");throw new Error(`Unknown custom tag ${a};\
 use one of ${l}`)}return i.includes(c)||i.push(c),i},[])}Pi.coreKnownTags=vd;Pi.getTags=xd});var Mi=x(Cl=>{"use strict";var Ii=P(),Od=ht(),kd=dt(),Td=Xt(),Mr=Il(),$d=(t,e)=>t.key<e.key?-1:t.key>e.key?1:0,Ci=class t{constructor({compat:e,customTags:s,merge:r,resolveKnownTags:n,schema:i,sortMapEntries:o,
toStringDefaults:c}){this.compat=Array.isArray(e)?Mr.getTags(e,"compat"):e?Mr.getTags(null,e):null,this.name=typeof i=="string"&&i||"core",this.knownTags=n?Mr.coreKnownTags:{},this.tags=Mr.getTags(s,this.
name,r),this.toStringOptions=c??null,Object.defineProperty(this,Ii.MAP,{value:Od.map}),Object.defineProperty(this,Ii.SCALAR,{value:Td.string}),Object.defineProperty(this,Ii.SEQ,{value:kd.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?$d:null}clone(){let e=Object.create(t.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};Cl.Schema=Ci});var ql=x(Ml=>{"use strict";var Ed=P(),qi=Gt(),ns=Vt();function Ad(t,e){let s=[],r=e.directives===!0;if(e.directives!==!1&&t.directives){let a=t.directives.toString(t);a?(s.push(a),r=!0):t.directives.docStart&&
(r=!0)}r&&s.push("---");let n=qi.createStringifyContext(t,e),{commentString:i}=n.options;if(t.commentBefore){s.length!==1&&s.unshift("");let a=i(t.commentBefore);s.unshift(ns.indentComment(a,""))}let o=!1,
c=null;if(t.contents){if(Ed.isNode(t.contents)){if(t.contents.spaceBefore&&r&&s.push(""),t.contents.commentBefore){let f=i(t.contents.commentBefore);s.push(ns.indentComment(f,""))}n.forceBlockIndent=!!t.
comment,c=t.contents.comment}let a=c?void 0:()=>o=!0,l=qi.stringify(t.contents,n,()=>c=null,a);c&&(l+=ns.lineComment(l,"",i(c))),(l[0]==="|"||l[0]===">")&&s[s.length-1]==="---"?s[s.length-1]=`--- ${l}`:
s.push(l)}else s.push(qi.stringify(t.contents,n));if(t.directives?.docEnd)if(t.comment){let a=i(t.comment);a.includes(`
`)?(s.push("..."),s.push(ns.indentComment(a,""))):s.push(`... ${a}`)}else s.push("...");else{let a=t.comment;a&&o&&(a=a.replace(/^\n+/,"")),a&&((!o||c)&&s[s.length-1]!==""&&s.push(""),s.push(ns.indentComment(
i(a),"")))}return s.join(`
`)+`
`}Ml.stringifyDocument=Ad});var is=x(Ll=>{"use strict";var Nd=Kt(),yt=Zs(),X=P(),Pd=Ae(),Id=ke(),Cd=Mi(),Md=ql(),Li=Gs(),qd=Dn(),Ld=Ut(),Ri=jn(),_i=class t{constructor(e,s,r){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,X.NODE_TYPE,{value:X.DOC});let n=null;typeof s=="function"||Array.isArray(s)?n=s:r===void 0&&s&&(r=s,s=void 0);let i=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},r);this.options=i;let{version:o}=i;r?._directives?(this.directives=r._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new Ri.Directives({version:o}),this.setSchema(o,r),this.contents=e===void 0?null:this.createNode(e,n,r)}clone(){let e=Object.create(t.prototype,
{[X.NODE_TYPE]:{value:X.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=X.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){bt(this.contents)&&this.contents.add(e)}addIn(e,s){bt(this.contents)&&this.contents.addIn(e,s)}createAlias(e,s){if(!e.anchor){let r=Li.anchorNames(this);e.anchor=!s||r.has(s)?Li.findNewAnchor(
s||"a",r):s}return new Nd.Alias(e.anchor)}createNode(e,s,r){let n;if(typeof s=="function")e=s.call({"":e},"",e),n=s;else if(Array.isArray(s)){let d=b=>typeof b=="number"||b instanceof String||b instanceof
Number,y=s.filter(d).map(String);y.length>0&&(s=s.concat(y)),n=s}else r===void 0&&s&&(r=s,s=void 0);let{aliasDuplicateObjects:i,anchorPrefix:o,flow:c,keepUndefined:a,onTagObj:l,tag:f}=r??{},{onAnchor:u,
setAnchors:p,sourceObjects:h}=Li.createNodeAnchors(this,o||"a"),g={aliasDuplicateObjects:i??!0,keepUndefined:a??!1,onAnchor:u,onTagObj:l,replacer:n,schema:this.schema,sourceObjects:h},m=Ld.createNode(
e,f,g);return c&&X.isCollection(m)&&(m.flow=!0),p(),m}createPair(e,s,r={}){let n=this.createNode(e,null,r),i=this.createNode(s,null,r);return new Pd.Pair(n,i)}delete(e){return bt(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return yt.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):bt(this.contents)?this.contents.deleteIn(e):!1}get(e,s){return X.isCollection(this.contents)?this.contents.
get(e,s):void 0}getIn(e,s){return yt.isEmptyPath(e)?!s&&X.isScalar(this.contents)?this.contents.value:this.contents:X.isCollection(this.contents)?this.contents.getIn(e,s):void 0}has(e){return X.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return yt.isEmptyPath(e)?this.contents!==void 0:X.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,s){this.contents==null?this.contents=yt.collectionFromPath(
this.schema,[e],s):bt(this.contents)&&this.contents.set(e,s)}setIn(e,s){yt.isEmptyPath(e)?this.contents=s:this.contents==null?this.contents=yt.collectionFromPath(this.schema,Array.from(e),s):bt(this.contents)&&
this.contents.setIn(e,s)}setSchema(e,s={}){typeof e=="number"&&(e=String(e));let r;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Ri.Directives({version:"1.\
1"}),r={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new Ri.Directives({version:e}),r={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,r=null;break;default:{let n=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${n}`)}}if(s.schema instanceof
Object)this.schema=s.schema;else if(r)this.schema=new Cd.Schema(Object.assign(r,s));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:s,mapAsMap:r,
maxAliasCount:n,onAnchor:i,reviver:o}={}){let c={anchors:new Map,doc:this,keep:!e,mapAsMap:r===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},a=Id.toJS(this.contents,s??"",c);if(typeof i==
"function")for(let{count:l,res:f}of c.anchors.values())i(f,l);return typeof o=="function"?qd.applyReviver(o,{"":a},"",a):a}toJSON(e,s){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:s})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let s=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${s}`)}return Md.stringifyDocument(this,e)}};function bt(t){if(X.isCollection(t))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}Ll.Document=_i});var cs=x(as=>{"use strict";var os=class extends Error{constructor(e,s,r,n){super(),this.name=e,this.code=r,this.message=n,this.pos=s}},ji=class extends os{constructor(e,s,r){super("YAMLParseError",e,s,
r)}},Di=class extends os{constructor(e,s,r){super("YAMLWarning",e,s,r)}},Rd=(t,e)=>s=>{if(s.pos[0]===-1)return;s.linePos=s.pos.map(c=>e.linePos(c));let{line:r,col:n}=s.linePos[0];s.message+=` at line ${r}\
, column ${n}`;let i=n-1,o=t.substring(e.lineStarts[r-1],e.lineStarts[r]).replace(/[\n\r]+$/,"");if(i>=60&&o.length>80){let c=Math.min(i-39,o.length-79);o="\u2026"+o.substring(c),i-=c-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),r>1&&/^ *$/.test(o.substring(0,i))){let c=t.substring(e.lineStarts[r-2],e.lineStarts[r-1]);c.length>80&&(c=c.substring(0,79)+`\u2026
`),o=c+o}if(/[^ ]/.test(o)){let c=1,a=s.linePos[1];a?.line===r&&a.col>n&&(c=Math.max(1,Math.min(a.col-n,80-i)));let l=" ".repeat(i)+"^".repeat(c);s.message+=`:

${o}
${l}
`}};as.YAMLError=os;as.YAMLParseError=ji;as.YAMLWarning=Di;as.prettifyError=Rd});var ls=x(Rl=>{"use strict";function _d(t,{flow:e,indicator:s,next:r,offset:n,onError:i,parentIndent:o,startOnNewline:c}){let a=!1,l=c,f=c,u="",p="",h=!1,g=!1,m=null,d=null,y=null,b=null,S=null,v=null,
k=null;for(let O of t)switch(g&&(O.type!=="space"&&O.type!=="newline"&&O.type!=="comma"&&i(O.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),m&&(l&&
O.type!=="comment"&&O.type!=="newline"&&i(m,"TAB_AS_INDENT","Tabs are not allowed as indentation"),m=null),O.type){case"space":!e&&(s!=="doc-start"||r?.type!=="flow-collection")&&O.source.includes("	")&&
(m=O),f=!0;break;case"comment":{f||i(O,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let M=O.source.substring(1)||" ";u?u+=p+M:u=M,p="",l=!1;break}case"newli\
ne":l?u?u+=O.source:(!v||s!=="seq-item-ind")&&(a=!0):p+=O.source,l=!0,h=!0,(d||y)&&(b=O),f=!0;break;case"anchor":d&&i(O,"MULTIPLE_ANCHORS","A node can have at most one anchor"),O.source.endsWith(":")&&
i(O.offset+O.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),d=O,k??(k=O.offset),l=!1,f=!1,g=!0;break;case"tag":{y&&i(O,"MULTIPLE_TAGS","A node can have at most one tag"),y=O,k??(k=O.
offset),l=!1,f=!1,g=!0;break}case s:(d||y)&&i(O,"BAD_PROP_ORDER",`Anchors and tags must be after the ${O.source} indicator`),v&&i(O,"UNEXPECTED_TOKEN",`Unexpected ${O.source} in ${e??"collection"}`),v=
O,l=s==="seq-item-ind"||s==="explicit-key-ind",f=!1;break;case"comma":if(e){S&&i(O,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),S=O,l=!1,f=!1;break}default:i(O,"UNEXPECTED_TOKEN",`Unexpected ${O.type} t\
oken`),l=!1,f=!1}let $=t[t.length-1],I=$?$.offset+$.source.length:n;return g&&r&&r.type!=="space"&&r.type!=="newline"&&r.type!=="comma"&&(r.type!=="scalar"||r.source!=="")&&i(r.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),m&&(l&&m.indent<=o||r?.type==="block-map"||r?.type==="block-seq")&&i(m,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:S,
found:v,spaceBefore:a,comment:u,hasNewline:h,anchor:d,tag:y,newlineAfterProp:b,end:I,start:k??I}}Rl.resolveProps=_d});var qr=x(_l=>{"use strict";function Fi(t){if(!t)return null;switch(t.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(t.source.includes(`
`))return!0;if(t.end){for(let e of t.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of t.items){for(let s of e.start)if(s.type==="newline")return!0;if(e.sep){for(let s of e.
sep)if(s.type==="newline")return!0}if(Fi(e.key)||Fi(e.value))return!0}return!1;default:return!0}}_l.containsNewline=Fi});var Bi=x(jl=>{"use strict";var jd=qr();function Dd(t,e,s){if(e?.type==="flow-collection"){let r=e.end[0];r.indent===t&&(r.source==="]"||r.source==="}")&&jd.containsNewline(e)&&s(r,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}jl.flowIndentCheck=Dd});var Hi=x(Fl=>{"use strict";var Dl=P();function Fd(t,e,s){let{uniqueKeys:r}=t.options;if(r===!1)return!1;let n=typeof r=="function"?r:(i,o)=>i===o||Dl.isScalar(i)&&Dl.isScalar(o)&&i.value===o.value;return e.
some(i=>n(i.key,s))}Fl.mapIncludes=Fd});var Yl=x(Vl=>{"use strict";var Bl=Ae(),Bd=Pe(),Hl=ls(),Hd=qr(),Kl=Bi(),Kd=Hi(),Ul="All mapping items must start at the same column";function Ud({composeNode:t,composeEmptyNode:e},s,r,n,i){let o=i?.nodeClass??
Bd.YAMLMap,c=new o(s.schema);s.atRoot&&(s.atRoot=!1);let a=r.offset,l=null;for(let f of r.items){let{start:u,key:p,sep:h,value:g}=f,m=Hl.resolveProps(u,{indicator:"explicit-key-ind",next:p??h?.[0],offset:a,
onError:n,parentIndent:r.indent,startOnNewline:!0}),d=!m.found;if(d){if(p&&(p.type==="block-seq"?n(a,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.
indent!==r.indent&&n(a,"BAD_INDENT",Ul)),!m.anchor&&!m.tag&&!h){l=m.end,m.comment&&(c.comment?c.comment+=`
`+m.comment:c.comment=m.comment);continue}(m.newlineAfterProp||Hd.containsNewline(p))&&n(p??u[u.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else m.found?.indent!==r.
indent&&n(a,"BAD_INDENT",Ul);s.atKey=!0;let y=m.end,b=p?t(s,p,m,n):e(s,y,u,null,m,n);s.schema.compat&&Kl.flowIndentCheck(r.indent,p,n),s.atKey=!1,Kd.mapIncludes(s,c.items,b)&&n(y,"DUPLICATE_KEY","Map \
keys must be unique");let S=Hl.resolveProps(h??[],{indicator:"map-value-ind",next:g,offset:b.range[2],onError:n,parentIndent:r.indent,startOnNewline:!p||p.type==="block-scalar"});if(a=S.end,S.found){d&&
(g?.type==="block-map"&&!S.hasNewline&&n(a,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),s.options.strict&&m.start<S.found.offset-1024&&n(b.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let v=g?t(s,g,S,n):e(s,a,h,null,S,n);s.schema.compat&&Kl.flowIndentCheck(r.indent,g,n),a=v.range[2];let k=new Bl.
Pair(b,v);s.options.keepSourceTokens&&(k.srcToken=f),c.items.push(k)}else{d&&n(b.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),S.comment&&(b.comment?b.comment+=`
`+S.comment:b.comment=S.comment);let v=new Bl.Pair(b);s.options.keepSourceTokens&&(v.srcToken=f),c.items.push(v)}}return l&&l<a&&n(l,"IMPOSSIBLE","Map comment with trailing content"),c.range=[r.offset,
a,l??a],c}Vl.resolveBlockMap=Ud});var Wl=x(Jl=>{"use strict";var Vd=Ie(),Yd=ls(),Jd=Bi();function Wd({composeNode:t,composeEmptyNode:e},s,r,n,i){let o=i?.nodeClass??Vd.YAMLSeq,c=new o(s.schema);s.atRoot&&(s.atRoot=!1),s.atKey&&(s.atKey=
!1);let a=r.offset,l=null;for(let{start:f,value:u}of r.items){let p=Yd.resolveProps(f,{indicator:"seq-item-ind",next:u,offset:a,onError:n,parentIndent:r.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||u)u?.type==="block-seq"?n(p.end,"BAD_INDENT","All sequence items must start at the same column"):n(a,"MISSING_CHAR","Sequence item without - indicator");else{l=p.end,p.comment&&(c.comment=p.comment);
continue}let h=u?t(s,u,p,n):e(s,p.end,f,null,p,n);s.schema.compat&&Jd.flowIndentCheck(r.indent,u,n),a=h.range[2],c.items.push(h)}return c.range=[r.offset,a,l??a],c}Jl.resolveBlockSeq=Wd});var wt=x(Gl=>{"use strict";function Gd(t,e,s,r){let n="";if(t){let i=!1,o="";for(let c of t){let{source:a,type:l}=c;switch(l){case"space":i=!0;break;case"comment":{s&&!i&&r(c,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let f=a.substring(1)||" ";n?n+=o+f:n=f,o="";break}case"newline":n&&(o+=a),i=!0;break;default:r(c,"UNEXPECTED_TOKEN",`Unexpected ${l} at \
node end`)}e+=a.length}}return{comment:n,offset:e}}Gl.resolveEnd=Gd});var Zl=x(Xl=>{"use strict";var zd=P(),Qd=Ae(),zl=Pe(),Xd=Ie(),Zd=wt(),Ql=ls(),eg=qr(),tg=Hi(),Ki="Block collections are not allowed within flow collections",Ui=t=>t&&(t.type==="block-map"||t.type==="b\
lock-seq");function sg({composeNode:t,composeEmptyNode:e},s,r,n,i){let o=r.start.source==="{",c=o?"flow map":"flow sequence",a=i?.nodeClass??(o?zl.YAMLMap:Xd.YAMLSeq),l=new a(s.schema);l.flow=!0;let f=s.
atRoot;f&&(s.atRoot=!1),s.atKey&&(s.atKey=!1);let u=r.offset+r.start.source.length;for(let d=0;d<r.items.length;++d){let y=r.items[d],{start:b,key:S,sep:v,value:k}=y,$=Ql.resolveProps(b,{flow:c,indicator:"\
explicit-key-ind",next:S??v?.[0],offset:u,onError:n,parentIndent:r.indent,startOnNewline:!1});if(!$.found){if(!$.anchor&&!$.tag&&!v&&!k){d===0&&$.comma?n($.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`):
d<r.items.length-1&&n($.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${c}`),$.comment&&(l.comment?l.comment+=`
`+$.comment:l.comment=$.comment),u=$.end;continue}!o&&s.options.strict&&eg.containsNewline(S)&&n(S,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(d===0)
$.comma&&n($.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`);else if($.comma||n($.start,"MISSING_CHAR",`Missing , between ${c} items`),$.comment){let I="";e:for(let O of b)switch(O.type){case"comma":case"\
space":break;case"comment":I=O.source.substring(1);break e;default:break e}if(I){let O=l.items[l.items.length-1];zd.isPair(O)&&(O=O.value??O.key),O.comment?O.comment+=`
`+I:O.comment=I,$.comment=$.comment.substring(I.length+1)}}if(!o&&!v&&!$.found){let I=k?t(s,k,$,n):e(s,$.end,v,null,$,n);l.items.push(I),u=I.range[2],Ui(k)&&n(I.range,"BLOCK_IN_FLOW",Ki)}else{s.atKey=
!0;let I=$.end,O=S?t(s,S,$,n):e(s,I,b,null,$,n);Ui(S)&&n(O.range,"BLOCK_IN_FLOW",Ki),s.atKey=!1;let M=Ql.resolveProps(v??[],{flow:c,indicator:"map-value-ind",next:k,offset:O.range[2],onError:n,parentIndent:r.
indent,startOnNewline:!1});if(M.found){if(!o&&!$.found&&s.options.strict){if(v)for(let L of v){if(L===M.found)break;if(L.type==="newline"){n(L,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}$.start<M.found.offset-1024&&n(M.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
k&&("source"in k&&k.source?.[0]===":"?n(k,"MISSING_CHAR",`Missing space after : in ${c}`):n(M.start,"MISSING_CHAR",`Missing , or : between ${c} items`));let U=k?t(s,k,M,n):M.found?e(s,M.end,v,null,M,n):
null;U?Ui(k)&&n(U.range,"BLOCK_IN_FLOW",Ki):M.comment&&(O.comment?O.comment+=`
`+M.comment:O.comment=M.comment);let de=new Qd.Pair(O,U);if(s.options.keepSourceTokens&&(de.srcToken=y),o){let L=l;tg.mapIncludes(s,L.items,O)&&n(I,"DUPLICATE_KEY","Map keys must be unique"),L.items.push(
de)}else{let L=new zl.YAMLMap(s.schema);L.flow=!0,L.items.push(de);let jo=(U??O).range;L.range=[O.range[0],jo[1],jo[2]],l.items.push(L)}u=U?U.range[2]:M.end}}let p=o?"}":"]",[h,...g]=r.end,m=u;if(h?.source===
p)m=h.offset+h.source.length;else{let d=c[0].toUpperCase()+c.substring(1),y=f?`${d} must end with a ${p}`:`${d} in block collection must be sufficiently indented and end with a ${p}`;n(u,f?"MISSING_CH\
AR":"BAD_INDENT",y),h&&h.source.length!==1&&g.unshift(h)}if(g.length>0){let d=Zd.resolveEnd(g,m,s.options.strict,n);d.comment&&(l.comment?l.comment+=`
`+d.comment:l.comment=d.comment),l.range=[r.offset,m,d.offset]}else l.range=[r.offset,m,m];return l}Xl.resolveFlowCollection=sg});var tf=x(ef=>{"use strict";var rg=P(),ng=R(),ig=Pe(),og=Ie(),ag=Yl(),cg=Wl(),lg=Zl();function Vi(t,e,s,r,n,i){let o=s.type==="block-map"?ag.resolveBlockMap(t,e,s,r,i):s.type==="block-seq"?cg.resolveBlockSeq(
t,e,s,r,i):lg.resolveFlowCollection(t,e,s,r,i),c=o.constructor;return n==="!"||n===c.tagName?(o.tag=c.tagName,o):(n&&(o.tag=n),o)}function fg(t,e,s,r,n){let i=r.tag,o=i?e.directives.tagName(i.source,p=>n(
i,"TAG_RESOLVE_FAILED",p)):null;if(s.type==="block-seq"){let{anchor:p,newlineAfterProp:h}=r,g=p&&i?p.offset>i.offset?p:i:p??i;g&&(!h||h.offset<g.offset)&&n(g,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let c=s.type==="block-map"?"map":s.type==="block-seq"?"seq":s.start.source==="{"?"map":"seq";if(!i||!o||o==="!"||o===ig.YAMLMap.tagName&&c==="map"||o===og.YAMLSeq.tagName&&c==="seq")
return Vi(t,e,s,n,o);let a=e.schema.tags.find(p=>p.tag===o&&p.collection===c);if(!a){let p=e.schema.knownTags[o];if(p?.collection===c)e.schema.tags.push(Object.assign({},p,{default:!1})),a=p;else return p?
n(i,"BAD_COLLECTION_TYPE",`${p.tag} used for ${c} collection, but expects ${p.collection??"scalar"}`,!0):n(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Vi(t,e,s,n,o)}let l=Vi(t,e,s,n,o,a),f=a.resolve?.(
l,p=>n(i,"TAG_RESOLVE_FAILED",p),e.options)??l,u=rg.isNode(f)?f:new ng.Scalar(f);return u.range=l.range,u.tag=o,a?.format&&(u.format=a.format),u}ef.composeCollection=fg});var Ji=x(sf=>{"use strict";var Yi=R();function ug(t,e,s){let r=e.offset,n=pg(e,t.options.strict,s);if(!n)return{value:"",type:null,comment:"",range:[r,r,r]};let i=n.mode===">"?Yi.Scalar.BLOCK_FOLDED:Yi.
Scalar.BLOCK_LITERAL,o=e.source?mg(e.source):[],c=o.length;for(let m=o.length-1;m>=0;--m){let d=o[m][1];if(d===""||d==="\r")c=m;else break}if(c===0){let m=n.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",d=r+n.length;return e.source&&(d+=e.source.length),{value:m,type:i,comment:n.comment,range:[r,d,d]}}let a=e.indent+n.indent,l=e.offset+n.length,f=0;for(let m=0;m<c;++m){
let[d,y]=o[m];if(y===""||y==="\r")n.indent===0&&d.length>a&&(a=d.length);else{d.length<a&&s(l+d.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),n.indent===0&&(a=d.length),f=m,a===0&&!t.atRoot&&s(l,"BAD_INDENT","Block scalar values in collections must be indented");break}l+=d.length+y.length+1}for(let m=o.length-1;m>=c;--m)o[m][0].
length>a&&(c=m+1);let u="",p="",h=!1;for(let m=0;m<f;++m)u+=o[m][0].slice(a)+`
`;for(let m=f;m<c;++m){let[d,y]=o[m];l+=d.length+y.length+1;let b=y[y.length-1]==="\r";if(b&&(y=y.slice(0,-1)),y&&d.length<a){let v=`Block scalar lines must not be less indented than their ${n.indent?
"explicit indentation indicator":"first line"}`;s(l-y.length-(b?2:1),"BAD_INDENT",v),d=""}i===Yi.Scalar.BLOCK_LITERAL?(u+=p+d.slice(a)+y,p=`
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
sf.resolveBlockScalar=ug});var Gi=x(nf=>{"use strict";var Wi=R(),hg=wt();function dg(t,e,s){let{offset:r,type:n,source:i,end:o}=t,c,a,l=(p,h,g)=>s(r+p,h,g);switch(n){case"scalar":c=Wi.Scalar.PLAIN,a=gg(i,l);break;case"single-qu\
oted-scalar":c=Wi.Scalar.QUOTE_SINGLE,a=yg(i,l);break;case"double-quoted-scalar":c=Wi.Scalar.QUOTE_DOUBLE,a=bg(i,l);break;default:return s(t,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${n}`),{value:"",type:null,comment:"",range:[r,r+i.length,r+i.length]}}let f=r+i.length,u=hg.resolveEnd(o,f,e,s);return{value:a,type:c,comment:u.comment,range:[r,f,u.offset]}}function gg(t,e){let s="";
switch(t[0]){case"	":s="a tab character";break;case",":s="flow indicator character ,";break;case"%":s="directive indicator character %";break;case"|":case">":{s=`block scalar indicator ${t[0]}`;break}case"\
@":case"`":{s=`reserved character ${t[0]}`;break}}return s&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${s}`),rf(t)}function yg(t,e){return(t[t.length-1]!=="'"||t.length===1)&&e(t.length,"M\
ISSING_CHAR","Missing closing 'quote"),rf(t.slice(1,-1)).replace(/''/g,"'")}function rf(t){let e=/(.*?)\r?\n/sy,s=e.exec(t);if(!s)return t;let r,n;try{r=new RegExp("(?<![ 	])[ 	]+$"),n=new RegExp("^[ \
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
NaN;try{return String.fromCodePoint(o)}catch{let c=t.substr(e-2,s+2);return r(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${c}`),c}}nf.resolveFlowScalar=dg});var cf=x(af=>{"use strict";var He=P(),of=R(),xg=Ji(),Og=Gi();function kg(t,e,s,r){let{value:n,type:i,comment:o,range:c}=e.type==="block-scalar"?xg.resolveBlockScalar(t,e,r):Og.resolveFlowScalar(e,t.options.
strict,r),a=s?t.directives.tagName(s.source,u=>r(s,"TAG_RESOLVE_FAILED",u)):null,l;t.options.stringKeys&&t.atKey?l=t.schema[He.SCALAR]:a?l=Tg(t.schema,n,a,s,r):e.type==="scalar"?l=$g(t,n,e,r):l=t.schema[He.
SCALAR];let f;try{let u=l.resolve(n,p=>r(s??e,"TAG_RESOLVE_FAILED",p),t.options);f=He.isScalar(u)?u:new of.Scalar(u)}catch(u){let p=u instanceof Error?u.message:String(u);r(s??e,"TAG_RESOLVE_FAILED",p),
f=new of.Scalar(n)}return f.range=c,f.source=n,i&&(f.type=i),a&&(f.tag=a),l.format&&(f.format=l.format),o&&(f.comment=o),f}function Tg(t,e,s,r,n){if(s==="!")return t[He.SCALAR];let i=[];for(let c of t.
tags)if(!c.collection&&c.tag===s)if(c.default&&c.test)i.push(c);else return c;for(let c of i)if(c.test?.test(e))return c;let o=t.knownTags[s];return o&&!o.collection?(t.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(n(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${s}`,s!=="tag:yaml.org,2002:str"),t[He.SCALAR])}function $g({atKey:t,directives:e,schema:s},r,n,i){let o=s.tags.find(c=>(c.default===!0||t&&
c.default==="key")&&c.test?.test(r))||s[He.SCALAR];if(s.compat){let c=s.compat.find(a=>a.default&&a.test?.test(r))??s[He.SCALAR];if(o.tag!==c.tag){let a=e.tagString(o.tag),l=e.tagString(c.tag),f=`Valu\
e may be parsed as either ${a} or ${l}`;i(n,"TAG_RESOLVE_FAILED",f,!0)}}return o}af.composeScalar=kg});var ff=x(lf=>{"use strict";function Eg(t,e,s){if(e){s??(s=e.length);for(let r=s-1;r>=0;--r){let n=e[r];switch(n.type){case"space":case"comment":case"newline":t-=n.source.length;continue}for(n=e[++r];n?.
type==="space";)t+=n.source.length,n=e[++r];break}}return t}lf.emptyScalarPosition=Eg});var mf=x(Qi=>{"use strict";var Ag=Kt(),Ng=P(),Pg=tf(),uf=cf(),Ig=wt(),Cg=ff(),Mg={composeNode:pf,composeEmptyNode:zi};function pf(t,e,s,r){let n=t.atKey,{spaceBefore:i,comment:o,anchor:c,tag:a}=s,l,f=!0;
switch(e.type){case"alias":l=qg(t,e,r),(c||a)&&r(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":l=uf.composeScalar(t,e,a,r),c&&(l.anchor=c.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=Pg.composeCollection(Mg,t,e,s,r),c&&(l.anchor=c.source.substring(
1))}catch(u){let p=u instanceof Error?u.message:String(u);r(e,"RESOURCE_EXHAUSTION",p)}break;default:{let u=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;r(e,"UNEXPECTED_TOKEN",u),f=
!1}}return l??(l=zi(t,e.offset,void 0,null,s,r)),c&&l.anchor===""&&r(c,"BAD_ALIAS","Anchor cannot be an empty string"),n&&t.options.stringKeys&&(!Ng.isScalar(l)||typeof l.value!="string"||l.tag&&l.tag!==
"tag:yaml.org,2002:str")&&r(a??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),i&&(l.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?l.comment=o:l.commentBefore=o),t.options.keepSourceTokens&&
f&&(l.srcToken=e),l}function zi(t,e,s,r,{spaceBefore:n,comment:i,anchor:o,tag:c,end:a},l){let f={type:"scalar",offset:Cg.emptyScalarPosition(e,s,r),indent:-1,source:""},u=uf.composeScalar(t,f,c,l);return o&&
(u.anchor=o.source.substring(1),u.anchor===""&&l(o,"BAD_ALIAS","Anchor cannot be an empty string")),n&&(u.spaceBefore=!0),i&&(u.comment=i,u.range[2]=a),u}function qg({options:t},{offset:e,source:s,end:r},n){
let i=new Ag.Alias(s.substring(1));i.source===""&&n(e,"BAD_ALIAS","Alias cannot be an empty string"),i.source.endsWith(":")&&n(e+s.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+s.length,
c=Ig.resolveEnd(r,o,t.strict,n);return i.range=[e,o,c.offset],c.comment&&(i.comment=c.comment),i}Qi.composeEmptyNode=zi;Qi.composeNode=pf});var gf=x(df=>{"use strict";var Lg=is(),hf=mf(),Rg=wt(),_g=ls();function jg(t,e,{offset:s,start:r,value:n,end:i},o){let c=Object.assign({_directives:e},t),a=new Lg.Document(void 0,c),l={atKey:!1,atRoot:!0,
directives:a.directives,options:a.options,schema:a.schema},f=_g.resolveProps(r,{indicator:"doc-start",next:n??i?.[0],offset:s,onError:o,parentIndent:0,startOnNewline:!0});f.found&&(a.directives.docStart=
!0,n&&(n.type==="block-map"||n.type==="block-seq")&&!f.hasNewline&&o(f.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),a.contents=n?hf.composeNode(l,n,f,o):
hf.composeEmptyNode(l,f.end,r,null,f,o);let u=a.contents.range[2],p=Rg.resolveEnd(i,u,!1,o);return p.comment&&(a.comment=p.comment),a.range=[s,u,p.offset],a}df.composeDoc=jg});var Zi=x(wf=>{"use strict";var Dg=xs("process"),Fg=jn(),Bg=is(),fs=cs(),yf=P(),Hg=gf(),Kg=wt();function us(t){if(typeof t=="number")return[t,t+1];if(Array.isArray(t))return t.length===2?t:[t[0],t[1]];
let{offset:e,source:s}=t;return[e,e+(typeof s=="string"?s.length:1)]}function bf(t){let e="",s=!1,r=!1;for(let n=0;n<t.length;++n){let i=t[n];switch(i[0]){case"#":e+=(e===""?"":r?`

`:`
`)+(i.substring(1)||" "),s=!0,r=!1;break;case"%":t[n+1]?.[0]!=="#"&&(n+=1),s=!1;break;default:s||(r=!0),s=!1}}return{comment:e,afterEmptyLine:r}}var Xi=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(s,r,n,i)=>{let o=us(s);i?this.warnings.push(new fs.YAMLWarning(o,r,n)):this.errors.push(new fs.YAMLParseError(o,r,n))},this.directives=
new Fg.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,s){let{comment:r,afterEmptyLine:n}=bf(this.prelude);if(r){let i=e.contents;if(s)e.comment=e.comment?`${e.comment}
${r}`:r;else if(n||e.directives.docStart||!i)e.commentBefore=r;else if(yf.isCollection(i)&&!i.flow&&i.items.length>0){let o=i.items[0];yf.isPair(o)&&(o=o.key);let c=o.commentBefore;o.commentBefore=c?`${r}\

${c}`:r}else{let o=i.commentBefore;i.commentBefore=o?`${r}
${o}`:r}}if(s){for(let i=0;i<this.errors.length;++i)e.errors.push(this.errors[i]);for(let i=0;i<this.warnings.length;++i)e.warnings.push(this.warnings[i])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:bf(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,s=!1,r=-1){for(let n of e)
yield*this.next(n);yield*this.end(s,r)}*next(e){switch(Dg.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(s,r,n)=>{let i=us(e);i[0]+=s,this.onError(i,
"BAD_DIRECTIVE",r,n)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let s=Hg.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!s.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(s,!1),this.doc&&(yield this.doc),this.doc=s,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let s=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,r=new fs.YAMLParseError(us(e),"UNEXPECTED_TOKEN",s);
this.atDirectives||!this.doc?this.errors.push(r):this.doc.errors.push(r);break}case"doc-end":{if(!this.doc){let r="Unexpected doc-end without preceding document";this.errors.push(new fs.YAMLParseError(
us(e),"UNEXPECTED_TOKEN",r));break}this.doc.directives.docEnd=!0;let s=Kg.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),s.comment){let r=this.
doc.comment;this.doc.comment=r?`${r}
${s.comment}`:s.comment}this.doc.range[2]=s.offset;break}default:this.errors.push(new fs.YAMLParseError(us(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,s=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let r=Object.assign({_directives:this.directives},this.options),n=new Bg.Document(void 0,r);this.atDirectives&&this.onError(s,"MISSING_CHAR","Missi\
ng directives-end indicator line"),n.range=[0,s,s],this.decorate(n,!1),yield n}}};wf.Composer=Xi});var xf=x(Lr=>{"use strict";var Ug=Ji(),Vg=Gi(),Yg=cs(),Sf=Wt();function Jg(t,e=!0,s){if(t){let r=(n,i,o)=>{let c=typeof n=="number"?n:Array.isArray(n)?n[0]:n.offset;if(s)s(c,i,o);else throw new Yg.YAMLParseError(
[c,c+1],i,o)};switch(t.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return Vg.resolveFlowScalar(t,e,r);case"block-scalar":return Ug.resolveBlockScalar({options:{strict:e}},
t,r)}}return null}function Wg(t,e){let{implicitKey:s=!1,indent:r,inFlow:n=!1,offset:i=-1,type:o="PLAIN"}=e,c=Sf.stringifyString({type:o,value:t},{implicitKey:s,indent:r>0?" ".repeat(r):"",inFlow:n,options:{
blockQuote:!0,lineWidth:-1}}),a=e.end??[{type:"newline",offset:-1,indent:r,source:`
`}];switch(c[0]){case"|":case">":{let l=c.indexOf(`
`),f=c.substring(0,l),u=c.substring(l+1)+`
`,p=[{type:"block-scalar-header",offset:i,indent:r,source:f}];return vf(p,a)||p.push({type:"newline",offset:-1,indent:r,source:`
`}),{type:"block-scalar",offset:i,indent:r,props:p,source:u}}case'"':return{type:"double-quoted-scalar",offset:i,indent:r,source:c,end:a};case"'":return{type:"single-quoted-scalar",offset:i,indent:r,source:c,
end:a};default:return{type:"scalar",offset:i,indent:r,source:c,end:a}}}function Gg(t,e,s={}){let{afterKey:r=!1,implicitKey:n=!1,inFlow:i=!1,type:o}=s,c="indent"in t?t.indent:null;if(r&&typeof c=="numb\
er"&&(c+=2),!o)switch(t.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let l=t.props[0];if(l.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=l.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let a=Sf.stringifyString({type:o,value:e},{implicitKey:n||c===null,indent:c!==
null&&c>0?" ".repeat(c):"",inFlow:i,options:{blockQuote:!0,lineWidth:-1}});switch(a[0]){case"|":case">":zg(t,a);break;case'"':eo(t,a,"double-quoted-scalar");break;case"'":eo(t,a,"single-quoted-scalar");
break;default:eo(t,a,"scalar")}}function zg(t,e){let s=e.indexOf(`
`),r=e.substring(0,s),n=e.substring(s+1)+`
`;if(t.type==="block-scalar"){let i=t.props[0];if(i.type!=="block-scalar-header")throw new Error("Invalid block scalar header");i.source=r,t.source=n}else{let{offset:i}=t,o="indent"in t?t.indent:-1,c=[
{type:"block-scalar-header",offset:i,indent:o,source:r}];vf(c,"end"in t?t.end:void 0)||c.push({type:"newline",offset:-1,indent:o,source:`
`});for(let a of Object.keys(t))a!=="type"&&a!=="offset"&&delete t[a];Object.assign(t,{type:"block-scalar",indent:o,props:c,source:n})}}function vf(t,e){if(e)for(let s of e)switch(s.type){case"space":case"\
comment":t.push(s);break;case"newline":return t.push(s),!0}return!1}function eo(t,e,s){switch(t.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":t.type=s,t.source=e;break;case"\
block-scalar":{let r=t.props.slice(1),n=e.length;t.props[0].type==="block-scalar-header"&&(n-=t.props[0].source.length);for(let i of r)i.offset+=n;delete t.props,Object.assign(t,{type:s,source:e,end:r});
break}case"block-map":case"block-seq":{let n={type:"newline",offset:t.offset+e.length,indent:t.indent,source:`
`};delete t.items,Object.assign(t,{type:s,source:e,end:[n]});break}default:{let r="indent"in t?t.indent:-1,n="end"in t&&Array.isArray(t.end)?t.end.filter(i=>i.type==="space"||i.type==="comment"||i.type===
"newline"):[];for(let i of Object.keys(t))i!=="type"&&i!=="offset"&&delete t[i];Object.assign(t,{type:s,indent:r,source:e,end:n})}}}Lr.createScalarToken=Wg;Lr.resolveAsScalar=Jg;Lr.setScalarValue=Gg});var kf=x(Of=>{"use strict";var Qg=t=>"type"in t?_r(t):Rr(t);function _r(t){switch(t.type){case"block-scalar":{let e="";for(let s of t.props)e+=_r(s);return e+t.source}case"block-map":case"block-seq":{
let e="";for(let s of t.items)e+=Rr(s);return e}case"flow-collection":{let e=t.start.source;for(let s of t.items)e+=Rr(s);for(let s of t.end)e+=s.source;return e}case"document":{let e=Rr(t);if(t.end)for(let s of t.
end)e+=s.source;return e}default:{let e=t.source;if("end"in t&&t.end)for(let s of t.end)e+=s.source;return e}}}function Rr({start:t,key:e,sep:s,value:r}){let n="";for(let i of t)n+=i.source;if(e&&(n+=
_r(e)),s)for(let i of s)n+=i.source;return r&&(n+=_r(r)),n}Of.stringify=Qg});var Af=x(Ef=>{"use strict";var to=Symbol("break visit"),Xg=Symbol("skip children"),Tf=Symbol("remove item");function Ke(t,e){"type"in t&&t.type==="document"&&(t={start:t.start,value:t.value}),$f(Object.
freeze([]),t,e)}Ke.BREAK=to;Ke.SKIP=Xg;Ke.REMOVE=Tf;Ke.itemAtPath=(t,e)=>{let s=t;for(let[r,n]of e){let i=s?.[r];if(i&&"items"in i)s=i.items[n];else return}return s};Ke.parentCollection=(t,e)=>{let s=Ke.
itemAtPath(t,e.slice(0,-1)),r=e[e.length-1][0],n=s?.[r];if(n&&"items"in n)return n;throw new Error("Parent collection not found")};function $f(t,e,s){let r=s(e,t);if(typeof r=="symbol")return r;for(let n of[
"key","value"]){let i=e[n];if(i&&"items"in i){for(let o=0;o<i.items.length;++o){let c=$f(Object.freeze(t.concat([[n,o]])),i.items[o],s);if(typeof c=="number")o=c-1;else{if(c===to)return to;c===Tf&&(i.
items.splice(o,1),o-=1)}}typeof r=="function"&&n==="key"&&(r=r(e,t))}}return typeof r=="function"?r(e,t):r}Ef.visit=Ke});var jr=x(J=>{"use strict";var so=xf(),Zg=kf(),ey=Af(),ro="\uFEFF",no="",io="",oo="",ty=t=>!!t&&"items"in t,sy=t=>!!t&&(t.type==="scalar"||t.type==="single-quoted-scalar"||t.type==="double-quoted-sc\
alar"||t.type==="block-scalar");function ry(t){switch(t){case ro:return"<BOM>";case no:return"<DOC>";case io:return"<FLOW_END>";case oo:return"<SCALAR>";default:return JSON.stringify(t)}}function ny(t){
switch(t){case ro:return"byte-order-mark";case no:return"doc-mode";case io:return"flow-error-end";case oo:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(t[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}J.createScalarToken=so.createScalarToken;J.resolveAsScalar=so.resolveAsScalar;
J.setScalarValue=so.setScalarValue;J.stringify=Zg.stringify;J.visit=ey.visit;J.BOM=ro;J.DOCUMENT=no;J.FLOW_END=io;J.SCALAR=oo;J.isCollection=ty;J.isScalar=sy;J.prettyToken=ry;J.tokenType=ny});var lo=x(Pf=>{"use strict";var ps=jr();function se(t){switch(t){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Nf=new Set("0123456789ABCDEFabcdef"),iy=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Dr=new Set(",[]{}"),
oy=new Set(` ,[]{}
\r	`),ao=t=>!t||oy.has(t),co=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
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
if(e===null)return this.setNext("stream");if(e[0]===ps.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let s=e.length,r=e.indexOf("#");for(;r!==-1;){let i=e[r-1];if(i===" "||i==="	"){s=r-1;
break}else r=e.indexOf("#",r+1)}for(;;){let i=e[s-1];if(i===" "||i==="	")s-=1;else break}let n=(yield*this.pushCount(s))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-n),this.pushNewline(),
"stream"}if(this.atLineEnd()){let s=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-s),yield*this.pushNewline(),"stream"}return yield ps.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let s=this.peek(3);if((s==="---"||s===
"...")&&se(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,s==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!se(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,s]=this.peek(2);if(!s&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&se(s)){let r=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=r,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let s=yield*this.pushIndicators();switch(e[s]){case"#":yield*this.pushCount(e.length-s);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(ao),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return s+=yield*this.parseBlockScalarHeader(),s+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-s),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,s,r=-1;do e=yield*this.pushNewline(),e>0?(s=yield*this.pushSpaces(!1),this.indentValue=r=s):s=0,
s+=yield*this.pushSpaces(!0);while(e+s>0);let n=this.getLine();if(n===null)return this.setNext("flow");if((r!==-1&&r<this.indentNext&&n[0]!=="#"||r===0&&(n.startsWith("---")||n.startsWith("..."))&&se(
n[3]))&&!(r===this.indentNext-1&&this.flowLevel===1&&(n[0]==="]"||n[0]==="}")))return this.flowLevel=0,yield ps.FLOW_END,yield*this.parseLineStart();let i=0;for(;n[i]===",";)i+=yield*this.pushCount(1),
i+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(i+=yield*this.pushIndicators(),n[i]){case void 0:return"flow";case"#":return yield*this.pushCount(n.length-i),"flow";case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(ao),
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
`&&i>=this.pos&&i+1+s>c)e=i;else break}while(!0);return yield ps.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,s=this.pos-1,r=this.pos-1,
n;for(;n=this.buffer[++r];)if(n===":"){let i=this.buffer[r+1];if(se(i)||e&&Dr.has(i))break;s=r}else if(se(n)){let i=this.buffer[r+1];if(n==="\r"&&(i===`
`?(r+=1,n=`
`,i=this.buffer[r+1]):s=r),i==="#"||e&&Dr.has(i))break;if(n===`
`){let o=this.continueScalar(r+1);if(o===-1)break;r=Math.max(r,o-2)}}else{if(e&&Dr.has(n))break;s=r}return!n&&!this.atEnd?this.setNext("plain-scalar"):(yield ps.SCALAR,yield*this.pushToIndex(s+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,s){let r=this.buffer.slice(this.pos,e);return r?(yield r,this.pos+=r.length,r.length):(s&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(ao),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let s=this.flowLevel>0,r=this.charAt(1);if(se(r)||s&&Dr.has(r)){s?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,s=this.buffer[e];for(;!se(s)&&s!==">";)s=this.buffer[++e];return yield*this.pushToIndex(s===">"?e+1:e,!1)}else{let e=this.
pos+1,s=this.buffer[e];for(;s;)if(iy.has(s))s=this.buffer[++e];else if(s==="%"&&Nf.has(this.buffer[e+1])&&Nf.has(this.buffer[e+2]))s=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let s=this.pos-1,r;do r=this.buffer[++s];while(r===" "||e&&r==="	");let n=s-this.pos;return n>0&&(yield this.buffer.substr(this.pos,n),this.pos=s),n}*pushUntil(e){
let s=this.pos,r=this.buffer[s];for(;!e(r);)r=this.buffer[++s];return yield*this.pushToIndex(s,!1)}};Pf.Lexer=co});var uo=x(If=>{"use strict";var fo=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let s=0,r=this.lineStarts.length;for(;s<r;){let i=s+r>>1;this.lineStarts[i]<
e?s=i+1:r=i}if(this.lineStarts[s]===e)return{line:s+1,col:1};if(s===0)return{line:0,col:e};let n=this.lineStarts[s-1];return{line:s,col:e-n+1}}}};If.LineCounter=fo});var mo=x(Rf=>{"use strict";var ay=xs("process"),Cf=jr(),cy=lo();function Ce(t,e){for(let s=0;s<t.length;++s)if(t[s].type===e)return!0;return!1}function Mf(t){for(let e=0;e<t.length;++e)switch(t[e].type){case"\
space":case"comment":case"newline":break;default:return e}return-1}function Lf(t){switch(t?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function Fr(t){switch(t.type){case"document":return t.start;case"block-map":{let e=t.items[t.items.length-1];return e.sep??e.start}case"block-seq":return t.items[t.items.length-1].start;default:
return[]}}function St(t){if(t.length===0)return[];let e=t.length;e:for(;--e>=0;)switch(t[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;t[++e]?.
type==="space";);return t.splice(e,t.length)}function Br(t,e){if(e.length<1e5)Array.prototype.push.apply(t,e);else for(let s=0;s<e.length;++s)t.push(e[s])}function qf(t){if(t.start.type==="flow-seq-st\
art")for(let e of t.items)e.sep&&!e.value&&!Ce(e.start,"explicit-key-ind")&&!Ce(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,Lf(e.value)?e.value.end?Br(e.value.end,e.sep):e.value.end=e.
sep:Br(e.start,e.sep),delete e.sep)}var po=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new cy.
Lexer,this.onNewLine=e}*parse(e,s=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let r of this.lexer.lex(e,s))yield*this.next(r);s||(yield*this.end())}*next(e){if(this.source=e,ay.env.LOG_TOKENS&&
console.log("|",Cf.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let s=Cf.tokenType(e);if(s)if(s==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=s,yield*this.step(),s){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.
indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=e.length}else{let r=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:r,source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.
blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){let s=e??
this.stack.pop();if(!s)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield s;else{let r=this.peek(1);switch(s.type==="block-scala\
r"?s.indent="indent"in r?r.indent:0:s.type==="flow-collection"&&r.type==="document"&&(s.indent=0),s.type==="flow-collection"&&qf(s),r.type){case"document":r.value=s;break;case"block-scalar":r.props.push(
s);break;case"block-map":{let n=r.items[r.items.length-1];if(n.value){r.items.push({start:[],key:s,sep:[]}),this.onKeyLine=!0;return}else if(n.sep)n.value=s;else{Object.assign(n,{key:s,sep:[]}),this.onKeyLine=
!n.explicitKey;return}break}case"block-seq":{let n=r.items[r.items.length-1];n.value?r.items.push({start:[],value:s}):n.value=s;break}case"flow-collection":{let n=r.items[r.items.length-1];!n||n.value?
r.items.push({start:[],key:s,sep:[]}):n.sep?n.value=s:Object.assign(n,{key:s,sep:[]});return}default:yield*this.pop(),yield*this.pop(s)}if((r.type==="document"||r.type==="block-map"||r.type==="block-s\
eq")&&(s.type==="block-map"||s.type==="block-seq")){let n=s.items[s.items.length-1];n&&!n.sep&&!n.value&&n.start.length>0&&Mf(n.start)===-1&&(s.indent===0||n.start.every(i=>i.type!=="comment"||i.indent<
s.indent))&&(r.type==="document"?r.end=n.start:r.items.push({start:n.start}),s.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.
value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{Mf(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":e.start.push(this.sourceToken);return}let s=this.startBlockValue(e);s?this.stack.push(s):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let s=Fr(this.peek(2)),r=St(s),n;e.end?(n=e.end,n.push(this.sourceToken),delete e.end):n=[this.sourceToken];let i={type:"block-map",
offset:e.offset,indent:e.indent,items:[{start:r,key:e,sep:n}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=i}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"\
newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let s=this.source.indexOf(`
`)+1;for(;s!==0;)this.onNewLine(this.offset+s),s=this.source.indexOf(`
`,s)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let s=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,s.value){let r="end"in s.value?
s.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.type==="comment"?r?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else s.sep?s.sep.push(this.sourceToken):s.start.push(this.
sourceToken);return;case"space":case"comment":if(s.value)e.items.push({start:[this.sourceToken]});else if(s.sep)s.sep.push(this.sourceToken);else{if(this.atIndentedComment(s.start,e.indent)){let n=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(n)){Br(n,s.start),n.push(this.sourceToken),e.items.pop();return}}s.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let r=!this.onKeyLine&&this.
indent===e.indent,n=r&&(s.sep||s.explicitKey)&&this.type!=="seq-item-ind",i=[];if(n&&s.sep&&!s.value){let o=[];for(let c=0;c<s.sep.length;++c){let a=s.sep[c];switch(a.type){case"newline":o.push(c);break;case"\
space":break;case"comment":a.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(i=s.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":n||s.value?(i.push(this.sourceToken),e.
items.push({start:i}),this.onKeyLine=!0):s.sep?s.sep.push(this.sourceToken):s.start.push(this.sourceToken);return;case"explicit-key-ind":!s.sep&&!s.explicitKey?(s.start.push(this.sourceToken),s.explicitKey=
!0):n||s.value?(i.push(this.sourceToken),e.items.push({start:i,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(s.explicitKey)if(s.sep)if(s.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Ce(s.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]});else if(Lf(s.key)&&!Ce(s.sep,"newline")){let o=St(s.start),c=s.key,a=s.sep;a.push(this.sourceToken),delete s.
key,delete s.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:c,sep:a}]})}else i.length>0?s.sep=s.sep.concat(i,this.sourceToken):s.sep.push(this.sourceToken);else if(Ce(
s.start,"newline"))Object.assign(s,{key:null,sep:[this.sourceToken]});else{let o=St(s.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else s.sep?s.value||n?e.items.push({start:i,key:null,sep:[this.sourceToken]}):Ce(s.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):s.sep.push(this.sourceToken):Object.assign(s,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);n||s.value?(e.items.push({start:i,key:o,sep:[]}),this.onKeyLine=!0):s.sep?this.stack.push(o):(Object.assign(s,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="block-seq"){if(!s.explicitKey&&s.sep&&!Ce(s.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else r&&e.items.push({start:i});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let s=e.items[e.items.length-
1];switch(this.type){case"newline":if(s.value){let r="end"in s.value?s.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.type==="comment"?r?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
s.start.push(this.sourceToken);return;case"space":case"comment":if(s.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(s.start,e.indent)){let n=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(n)){Br(n,s.start),n.push(this.sourceToken),e.items.pop();return}}s.start.push(this.sourceToken)}return;case"anchor":case"tag":if(s.value||this.indent<=e.indent)break;s.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;s.value||Ce(s.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):s.start.push(this.sourceToken);return}if(this.indent>
e.indent){let r=this.startBlockValue(e);if(r){this.stack.push(r);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let s=e.items[e.items.length-1];if(this.type==="flow-error-end"){let r;do
yield*this.pop(),r=this.peek(1);while(r?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!s||s.sep?e.items.push({start:[this.sourceToken]}):s.start.
push(this.sourceToken);return;case"map-value-ind":!s||s.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):s.sep?s.sep.push(this.sourceToken):Object.assign(s,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!s||s.value?e.items.push({start:[this.sourceToken]}):s.sep?s.sep.push(this.sourceToken):s.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let n=this.flowScalar(this.type);!s||s.value?e.items.push({start:[],key:n,sep:[]}):s.sep?this.stack.push(n):Object.assign(s,{
key:n,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let r=this.startBlockValue(e);r?this.stack.push(r):(yield*this.pop(),yield*this.step())}else{let r=this.
peek(2);if(r.type==="block-map"&&(this.type==="map-value-ind"&&r.indent===e.indent||this.type==="newline"&&!r.items[r.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&r.type!=="flow-collection"){let n=Fr(r),i=St(n);qf(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let c={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:i,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=c}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let s=this.source.indexOf(`
`)+1;for(;s!==0;)this.onNewLine(this.offset+s),s=this.source.indexOf(`
`,s)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let s=Fr(e),r=St(s);return r.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let s=Fr(e),r=St(s);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,s){return this.type!==
"comment"||this.indent<=s?!1:e.every(r=>r.type==="newline"||r.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};Rf.Parser=po});var Bf=x(hs=>{"use strict";var _f=Zi(),ly=is(),ms=cs(),fy=Qn(),uy=P(),py=uo(),jf=mo();function Df(t){let e=t.prettyErrors!==!1;return{lineCounter:t.lineCounter||e&&new py.LineCounter||null,prettyErrors:e}}
function my(t,e={}){let{lineCounter:s,prettyErrors:r}=Df(e),n=new jf.Parser(s?.addNewLine),i=new _f.Composer(e),o=Array.from(i.compose(n.parse(t)));if(r&&s)for(let c of o)c.errors.forEach(ms.prettifyError(
t,s)),c.warnings.forEach(ms.prettifyError(t,s));return o.length>0?o:Object.assign([],{empty:!0},i.streamInfo())}function Ff(t,e={}){let{lineCounter:s,prettyErrors:r}=Df(e),n=new jf.Parser(s?.addNewLine),
i=new _f.Composer(e),o=null;for(let c of i.compose(n.parse(t),!0,t.length))if(!o)o=c;else if(o.options.logLevel!=="silent"){o.errors.push(new ms.YAMLParseError(c.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return r&&s&&(o.errors.forEach(ms.prettifyError(t,s)),o.warnings.forEach(ms.prettifyError(t,s))),o}function hy(t,e,s){let r;
typeof e=="function"?r=e:s===void 0&&e&&typeof e=="object"&&(s=e);let n=Ff(t,s);if(!n)return null;if(n.warnings.forEach(i=>fy.warn(n.options.logLevel,i)),n.errors.length>0){if(n.options.logLevel!=="si\
lent")throw n.errors[0];n.errors=[]}return n.toJS(Object.assign({reviver:r},s))}function dy(t,e,s){let r=null;if(typeof e=="function"||Array.isArray(e)?r=e:s===void 0&&e&&(s=e),typeof s=="string"&&(s=
s.length),typeof s=="number"){let n=Math.round(s);s=n<1?void 0:n>8?{indent:8}:{indent:n}}if(t===void 0){let{keepUndefined:n}=s??e??{};if(!n)return}return uy.isDocument(t)&&!r?t.toString(s):new ly.Document(
t,r,s).toString(s)}hs.parse=hy;hs.parseAllDocuments=my;hs.parseDocument=Ff;hs.stringify=dy});var ds=x(C=>{"use strict";var gy=Zi(),yy=is(),by=Mi(),ho=cs(),wy=Kt(),Me=P(),Sy=Ae(),vy=R(),xy=Pe(),Oy=Ie(),ky=jr(),Ty=lo(),$y=uo(),Ey=mo(),Hr=Bf(),Hf=Dt();C.Composer=gy.Composer;C.Document=yy.Document;
C.Schema=by.Schema;C.YAMLError=ho.YAMLError;C.YAMLParseError=ho.YAMLParseError;C.YAMLWarning=ho.YAMLWarning;C.Alias=wy.Alias;C.isAlias=Me.isAlias;C.isCollection=Me.isCollection;C.isDocument=Me.isDocument;
C.isMap=Me.isMap;C.isNode=Me.isNode;C.isPair=Me.isPair;C.isScalar=Me.isScalar;C.isSeq=Me.isSeq;C.Pair=Sy.Pair;C.Scalar=vy.Scalar;C.YAMLMap=xy.YAMLMap;C.YAMLSeq=Oy.YAMLSeq;C.CST=ky;C.Lexer=Ty.Lexer;C.LineCounter=
$y.LineCounter;C.Parser=Ey.Parser;C.parse=Hr.parse;C.parseAllDocuments=Hr.parseAllDocuments;C.parseDocument=Hr.parseDocument;C.stringify=Hr.stringify;C.visit=Hf.visit;C.visitAsync=Hf.visitAsync});import{mkdir as wp,readdir as Sp}from"node:fs/promises";import{join as yn}from"node:path";function Ls({fingerprint:t,version:e,threshold:s,cases:r,distinct:n}){let i=ks(r);return{fingerprint:t,version:e,threshold:s,...i.length>0&&{mean:Nt(i.map(o=>o.mean)),matchRate:Nt(i.map(o=>o.matchRate))},
...n&&{differentMean:n.mean,falseMatchRate:n.falseMatches/n.pairs,auc:n.auc}}}var gn=1,bp=un({fingerprint:Ct("SHA-256 of the hasher's type, options and files."),version:E(Ct("The spec's `version`.")),threshold:Re(),mean:E(It("Mean similarity, over the cases that are meant to ma\
tch.")),matchRate:E(It("Match rate, over the same cases.")),differentMean:E(It("Mean similarity of different images.")),falseMatchRate:E(It("The share of pairs of different images that match.")),auc:E(
Re())}),ha=un({format:$s(gn),id:G({pattern:"^[0-9a-f]+$",description:"The entry is runs/ID.json, and its results are results/ID.json."}),content:Ct("A digest of what was measured; equal for a repeat."),
commit:E(G()),date:Ct("When it was recorded, in ISO 8601 and UTC."),status:Ts(["pass","fail"],{description:"The newest run that passed is the baseline."}),hashers:Ko(G(),bp)},{title:"hashproof history\
 entry"});async function Qe(t){let e=await Sp(t).catch(()=>{throw new T(`There is no history folder at ${w(t)}.`)});if(!e.includes("runs")&&!e.includes("results")&&e.some(r=>!/^(\.|readme)/i.test(r)))throw new T(
`${w(t)} holds other files, and no history. Name a history folder or an empty one.`);let s=[];for(let r of await ge("runs/*.json",{cwd:t}))s.push(await Jo(yn(t,r),ha,"a history entry"));return s.sort(
(r,n)=>r.date+r.id<n.date+n.id?-1:1)}function bn(t,{id:e}){return yn(t,"results",`${e}.json`)}var da=t=>W(JSON.stringify(t)).slice(0,20);async function vp(t,e,{commit:s,run:r}={}){let n=da([e.fixtures,
e.hashers,e.gate,e.sealed]);await wp(t,{recursive:!0});let i=await Qe(t),o=r===void 0?i.findLast(u=>u.commit===s&&u.content!==n):void 0,c=da([s,r,n,o?.id]),[a,l]=[i.find(u=>u.id===c),i.at(-1)];if(a&&(a.
status==="pass"||e.status==="fail")||l&&l.commit===s&&l.content===n&&l.status===e.status)return!1;let f={format:gn,id:c,content:n,commit:s,date:new Date().toISOString(),status:e.status,hashers:Object.
fromEntries(Object.entries(e.hashers).map(([u,p])=>[u,Ls(p)]))};return ye([[bn(t,f),`${JSON.stringify(e)}
`],[yn(t,"runs",`${c}.json`),`${JSON.stringify(f,null,2)}
`]]),!0}async function xp(t){return(await import("./chunk-4DTJ2OJ7.js")).importFiles(t)}var qt={mean:"mean",matchRate:"match rate",recall:"recall",separation:"separation",auc:"AUC",equalErrorRate:"equal-error rate",averagePrecision:"\xB5AP",recallAtTarget:"recall at target rate",recallAtPrecision:"\
recall at target precision"},le={worse:"worse",better:"better",unclear:"not conclusive",same:"within tolerance"};function wn({before:t,after:e}){let s=Math.abs(e-t)*100;return`${N(t,1)} \u2192 ${N(e,1)}${s<
.05?"":` ${e>t?"\u25B2":"\u25BC"} ${s.toFixed(1)}`}`}var ga=["worse","better","unclear","same"];function Xe({separation:t,overall:e,cases:s,curves:r}){let n=(a,l)=>({id:l,figure:qt[a.figure],text:wn(a),
verdict:a.verdict,amount:a.after-a.before}),i=(a,l)=>a===void 0?"nowhere":`${a}${l}`,o=[...r.map(({id:a,unit:l,before:f,after:u,verdict:p})=>({id:a,figure:"holds to",text:`${i(f,l)} \u2192 ${i(u,l)}`,
verdict:p})),...s.flatMap(({id:a,changes:l})=>l.map(f=>n(f,a)))].filter(({verdict:a})=>a!=="same");o.sort((a,l)=>ga.indexOf(a.verdict)-ga.indexOf(l.verdict)||Math.abs(l.amount??1)-Math.abs(a.amount??1));
let c=[...t?[t]:[],...e].map(a=>n(a));return[...c.some(({amount:a})=>a!==0)?c:[],...o]}function we({hasher:t,against:e,baseVersion:s,fixtures:r,tested:n,compatibility:i},{hashers:o}){let{version:c}=o[t]??
{},a=c!==s&&c!==void 0&&s!==void 0?` (${w(s)} \u2192 ${w(c)})`:"",l=`${w(t)}${e===void 0?"":` against ${w(e)}`}${a}`,{changed:f,drifted:u,sameLength:p,required:h}=i,g=`${f===0?"none":f} of ${A(r,"hash",
"hashes")} changed`,m=p?f===0?"":`, and ${u===0?"all still":`${u} no longer`} match their old hash`:", to another length",d=n?"":" Too few fixtures for a statistical test, so the tolerance alone decid\
es.";return`${l}: ${g}${m}${h===!1&&f>0?" (not gated)":""}.${d}`}function Ze({added:t,gone:e,incomparable:s}){let r=(o,c)=>o.length>0?[`${A(o.length,c)} (${ee(o,5)})`]:[],n=({hashers:o,cases:c,fixtures:a})=>[
...r(o,"hasher"),...r(c,"case"),...r(a,"fixture")],i={New:n(t),Gone:n(e),"Not comparable, because the transform now gives other pixels":r(s,"case")};return Object.entries(i).flatMap(([o,c])=>c.length>
0?[`${o}: ${c.join(", ")}.`]:[])}function Se({holdsTo:t,unit:e,required:s,points:r,limit:n}){let i=zo(r,s),o=i<0?[]:r.slice(i).filter(({matchRate:a})=>a>=s),c=[t===void 0?`does not hold even at ${r[0]?.
value}${e}`:`holds to ${t}${e}`];return c.push(i<0?"the end of the range":t===void 0?"":`breaks at ${r[i].value}${e}`),o.length>0&&c.push(`holds again at ${o.map(({value:a})=>a+e).join(", ")}`),c.filter(
Boolean).join(", ")+(n===void 0?"":` (expected ${n}${e})`)}function Rs({points:t}){return t.map(({matchRate:e})=>"\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"[Math.max(0,Math.min(7,Math.floor(e*7)))]).
join("")}function et(t){let{fixtures:e,hashers:s,failures:r,accepted:n,baseline:i}=t,o=Object.values(s),c=Math.max(Op(t),r.length),a=Object.entries(s).flatMap(([p,h])=>re(t,p,h)).filter(p=>p==="ungated").length,
l=new Set(o.flatMap(({cases:p})=>p.map(({id:h})=>h))),f=[`${A(o.length,"hasher")}, ${A(l.size,"case")}, ${A(e.length,"fixture")}.`,i?`Compared with ${i.source}.`:"No baseline.",...a>0?[`${A(a,"result")}\
 measured but not gated.`]:[]].join(" "),u=(p,h)=>({outcome:p,headline:h,scope:f,checks:c});return r.length>0?u("fail",`${r.length} of ${A(c,"check")} failed`):c===0?u("ungated","measured, but nothing\
 was checked"):n.length>0?u("pass",`passed, with ${A(n.length,"failure")} accepted`):u("pass",c===1?"the one check passed":`all ${A(c,"check")} passed`)}function Op({hashers:t,comparisons:e,baseline:s,
failures:r,accepted:n}){let i=Object.values(t).flatMap(({cases:a,curves:l,distinct:f,checks:u,pairs:p})=>[...u,...p,...a.flatMap(({checks:h})=>h),...[...l,f].filter(h=>h?.limit!==void 0)]),o=e.flatMap(
({cases:a,overall:l,separation:f,compatibility:u})=>[...a,l[0],f,u.required!==!1]),c=[...r,...n].filter(({kind:a})=>a==="loosened").length;return i.length+o.filter(Boolean).length+Math.max(c,s?1:0)}function re({
comparisons:t,failures:e,accepted:s},r,{cases:n,curves:i}){let o=u=>new Set(u.flatMap(p=>p.hasher===r&&p.kind==="regression"?[p.case]:[])),[c,a]=[o(e),o(s)],l=new Set(t.flatMap(u=>u.hasher===r?u.cases.
map(({id:p})=>p):[])),f=new Set;for(let{points:u,limit:p,required:h}of i)for(let g of u.slice(0,u.findIndex(({value:m})=>m===p)+1))(g.matchRate>=h?f:c).add(g.case);return n.map(({id:u,outcome:p})=>p===
"fail"||c.has(u)?"fail":f.has(u)||l.has(u)&&!a.has(u)?"pass":p)}var kp={"min-similarity":"min \u2265","mean-similarity":"mean \u2265","match-rate":"match rate \u2265","max-similarity":"max \u2264"};function tt(t,e){
return t.map(({expect:r,limit:n})=>`${kp[r]} ${Number((n*100).toPrecision(10))}%`).join(", ")||(e==="ungated"?"not gated":"")}function st({metric:t,length:e,threshold:s}){return`${t==="hamming"?A(e,"b\
it"):`cosine of ${A(e,"value")}`}, matches from ${N(s,1)}`}function ve({distinct:t}){if(!t)return"not measured";let e=t.outcome==="ungated"?", not gated":"";return`${t.falseMatches.toLocaleString("en-\
US")} of ${A(t.pairs,"pair")} match, the closest at ${N(t.max,1)}${e}`}function vn(t){let e=o=>t.failures.filter(c=>(Object.hasOwn(t.hashers,c.hasher??"")?c.hasher:void 0)===o),s=t.baseline?[fe("loosened","pass",`Compared with ${t.baseline.source}.`)]:[],r=[...Object.entries(
t.hashers).map(([o,c])=>({name:o,cases:ya(Tp(t,o,c),e(o))})),{name:"hashproof",cases:ya(s,e(void 0))}].filter(({cases:o})=>o.length>0),n=r.map(({name:o,cases:c})=>Lt("testsuite",{name:o,...ba(c)},c.map(
a=>$p(o,a)))),i=r.flatMap(({cases:o})=>o);return`<?xml version="1.0" encoding="UTF-8"?>
${Lt("testsuites",{name:"hashproof",...ba(i)},n)}
`}function fe(t,e,s){return{name:t,outcome:e,detail:s,failures:[]}}function Tp(t,e,s){let r=re(t,e,s),n=new Map;for(let[a,{id:l,mean:f,min:u,matchRate:p}]of s.cases.entries()){let h=`mean ${N(f)}, min\
 ${N(u)}, match rate ${N(p)}`;(!n.has(l)||r[a]!=="ungated")&&n.set(l,fe(l,r[a],h))}let i=t.comparisons.filter(a=>a.hasher===e),o=i.map(a=>we(a,t)).join(" "),c=i.some(({compatibility:a})=>a.required!==
!1);return[...n.values(),...s.curves.map(a=>fe(a.id,a.outcome,Se(a))),fe("distinct",s.distinct?.outcome??"ungated",ve(s)),...s.checks.filter(({passed:a})=>a).map(({expect:a,actual:l})=>fe(a,"pass",`${l}`)),
...s.pairs.filter(({passed:a})=>a).map(({a,b:l,expect:f,similarity:u})=>fe(`${a} and ${l} ${f}`,"pass",N(u))),...i.length>0?[fe("compatibility",c?"pass":"ungated",o)]:[],...i.some(({separation:a})=>a)?
[fe("separation","pass","")]:[]]}function ya(t,e){let s=new Map(t.map(r=>[r.name,r]));for(let r of e){let n=r.case??r.kind;s.has(n)||s.set(n,fe(n,"fail","")),s.get(n).failures.push(r)}return[...s.values()].
map(r=>r.failures.length>0?{...r,outcome:"fail"}:r)}function ba(t){let e=s=>t.filter(r=>r.outcome===s).length;return{tests:t.length,failures:e("fail"),errors:0,skipped:e("ungated")}}function $p(t,{name:e,
outcome:s,detail:r,failures:n}){let i=n.map(({message:c})=>c),o={type:n[0]?.kind??"expectation",message:i[0]??r};return Lt("testcase",{classname:t,name:e},[...s==="fail"?[Lt("failure",o,i.map(Sn))]:[],
...s==="ungated"?[Lt("skipped",{message:"Not gated."},[])]:[],...r?[`<system-out>${Sn(r)}</system-out>`]:[]])}function Lt(t,e,s){let r=[t,...Object.entries(e).map(([n,i])=>`${n}="${Sn(String(i))}"`)].
join(" ");return s.length===0?`<${r}/>`:[`<${r}>`,...s,`</${t}>`].join(`
`)}function Sn(t){return q(t).replace(/[\p{Cs}\ufffe\uffff]/gu,"\uFFFD").replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)}var _s=t=>`add the label \`hashproof:accept-${t}\` and run the job again, or pass \`--accept ${t}\``,rt={expectation:"Fix the hasher, or change the test's `expect` if the new figure is acceptable.",distinct:"\
Raise the hasher's `threshold`, or group views of one item under `distinct.same`.",regression:`If the loss of robustness is meant, ${_s("regression")}.`,separation:`Check the model for a collapse, as \
after a bad export or quantisation. If it is meant, ${_s("separation")}.`,compatibility:`Stored hashes need a re-index. To accept that, ${_s("compatibility")}.`,loosened:`If the weaker gate is meant, ${_s(
"loosened")}.`};function Ep(t){return t.length}function js(t,e){let s=e||{},r=(s.align||[]).concat(),n=s.stringLength||Ep,i=[],o=[],c=[],a=[],l=0,f=-1;for(;++f<t.length;){let m=[],d=[],y=-1;for(t[f].length>l&&(l=t[f].
length);++y<t[f].length;){let b=Ap(t[f][y]);if(s.alignDelimiters!==!1){let S=n(b);d[y]=S,(a[y]===void 0||S>a[y])&&(a[y]=S)}m.push(b)}o[f]=m,c[f]=d}let u=-1;if(typeof r=="object"&&"length"in r)for(;++u<
l;)i[u]=wa(r[u]);else{let m=wa(r);for(;++u<l;)i[u]=m}u=-1;let p=[],h=[];for(;++u<l;){let m=i[u],d="",y="";m===99?(d=":",y=":"):m===108?d=":":m===114&&(y=":");let b=s.alignDelimiters===!1?1:Math.max(1,
a[u]-d.length-y.length),S=d+"-".repeat(b)+y;s.alignDelimiters!==!1&&(b=d.length+b+y.length,b>a[u]&&(a[u]=b),h[u]=b),p[u]=S}o.splice(1,0,p),c.splice(1,0,h),f=-1;let g=[];for(;++f<o.length;){let m=o[f],
d=c[f],y=s.fillRows===!1?Math.max(1,o[f===1?0:f].length):l;u=-1;let b=[];for(;++u<y;){let S=m[u]||"",v="",k="";if(s.alignDelimiters!==!1){let $=a[u]-(d[u]||0),I=i[u];if(I===114)v=" ".repeat($);else if(I===
99){let O=$/2;$%2?(v=" ".repeat(O+.5),k=" ".repeat(O-.5)):(v=" ".repeat(O),k=v)}else k=" ".repeat($)}s.delimiterStart!==!1&&!u&&b.push("|"),s.padding!==!1&&!(s.alignDelimiters===!1&&S==="")&&(s.delimiterStart!==
!1||u)&&b.push(" "),s.alignDelimiters!==!1&&b.push(v),b.push(S),s.alignDelimiters!==!1&&b.push(k),s.padding!==!1&&b.push(" "),(s.delimiterEnd!==!1||u!==y-1)&&b.push("|")}g.push(s.delimiterEnd===!1?b.join(
"").replace(/ +$/,""):b.join(""))}return g.join(`
`)}function Ap(t){return t==null?"":String(t)}function wa(t){let e=typeof t=="string"?t.codePointAt(0):0;return e===67||e===99?99:e===76||e===108?108:e===82||e===114?114:0}var Np=200,Pp=3e3;function xn(t,e=Np){let s=[...q(t.slice(0,2*e+1))];return s.length>e?`${s.slice(0,e).join("")}\u2026`:s.join("")}function F(t){return/^[^`|<]+$/.test(t)?`\`${xn(t)}\``:On(t)}function On(t){
return`<code>${xn(t).replace(/[!-/:-@[-`{-~]/g,e=>`&#${e.charCodeAt(0)};`)}</code>`}function nt(t){return xn(t,Pp).split(/("(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-f]{4})*")/).map((e,s)=>s%2===1?F(JSON.parse(
e)):Ip(e)).join("")}function Ip(t){return t.replace(/[\\`*_[\]<>|~&$!]/g,"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,"$&&#8203;")}function Sa(t){let e=(t.match(/`+/g)??[]).reduce((r,n)=>Math.
max(r,n.length),2),s="`".repeat(e+1);return`${s}text
${t}
${s}`}var kn={pass:"\u2705",fail:"\u274C",ungated:"\u2796"};function xe(t,e){let s=t.slice(0,e).map(r=>`- ${nt(r)}`);return t.length>e&&s.push(`- \u2026 and ${t.length-e} more, in \`results.json\``),s.join(
`
`)}function Ds(t,e){return{important:t==="fail",cells:[kn[t],...e]}}function ue(t,e,s){if(e.length===0)return"";let r=new Set(e.toSorted((c,a)=>Number(a.important??0)-Number(c.important??0)).slice(0,s)),
n=e.filter(c=>r.has(c)).map(({cells:c})=>c),i=t.map(c=>c.endsWith(":")?"r":""),o=e.length>s?`

\u2026 and ${A(e.length-s,"more row")}, in \`results.json\`.`:"";return js([t.map(c=>c.replace(/:$/,"")),...n],{align:i,alignDelimiters:!1})+o}function it(t,e){return e&&`<details><summary>${t}</summa\
ry>

${e}

</details>`}var va=["Hasher","Case","Figure","Change","",""];function Oa(t,e){let{comparisons:s,baseline:r}=t;if(s.length===0&&!r)return[];let n=[...s.map(a=>we(a,t)),...r?Ze(r):[]],i=s.flatMap(a=>Xe(a).map(l=>({
...l,hasher:a.hasher}))),o=({id:a,verdict:l})=>a!==void 0&&l==="unclear",c=i.filter(o).map(xa);return["### What changed",xe(n,e),ue(va,i.filter(a=>!o(a)).map(xa),Math.min(e,15)),it(`${A(c.length,"chan\
ge")} past the tolerance, but not conclusive`,ue(va,c,e))]}function xa({hasher:t,id:e,figure:s,text:r,verdict:n,amount:i}){let o=n==="worse"?`**${le[n]}**`:le[n];return{important:n==="worse"||e===void 0,
cells:[F(t),e===void 0?"overall":F(e),s,r,Cp(i??0),o]}}function Cp(t){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(t)*50)))}var Mp=2,qp=15,Lp=40;function ka({hashers:t,comparisons:e},s){return s<qp?[]:Object.entries(t).flatMap(([n,{curves:i}])=>i.flatMap(o=>{let c=e.find(l=>l.hasher===n&&l.curves.some(({id:f,verdict:u})=>f===
o.id&&(u==="worse"||u==="better")));if(!c&&o.outcome!=="fail"||o.points.length<3||o.points.length>Lp)return[];let a=o.points.map(l=>c?.cases.find(({id:f})=>f===l.case)?.changes.find(({figure:f})=>f===
"matchRate")?.before);return Rp(n,o,a.every(l=>l!==void 0)?a:void 0)})).slice(0,Mp)}function Rp(t,{id:e,points:s,required:r},n){let i=o=>`[${o.map(c=>(c*100).toFixed(1)).join(", ")}]`;return[`${F(t)} \
along ${F(e)}: the bars are this run, and the line is ${n?"the baseline":"the limit"}.`,"","```mermaid",'%%{init: {"xyChart": {"height": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493\
f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${s.map(({value:o})=>`"${o}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  bar ${i(s.map(({matchRate:o})=>o))}`,`  line ${i(n??s.map(()=>r))}`,"\
```"].join(`
`)}function ne(t){return t>0&&t<.01?"less than 0.01":t.toLocaleString("en-US",{maximumSignificantDigits:2,notation:t>=1e15?"scientific":t>=1e6?"compact":"standard",compactDisplay:"long"})}function Rt(t){
return t===0?"none":t>.1?N(t,0):`1 in ${ne(1/t)}`}function Ta({estimate:t,low:e,high:s},r){if(t===void 0)return`up to ${ne(s)} ${r}`;let n=ne(e)===ne(s)?"":` (${ne(e)} to ${ne(s)})`;return`about ${ne(
t)} ${r}${n}`}function _p({database:t,queries:e,falseMatches:s,flaggedAccounts:r,flagAfter:n,imagesNeeded:i}){let o=r?` and, if uploads are independent, ${Ta(r,`accounts flagged at ${n} matches`)}`:"",
c=i?`; that is an extrapolation, which about ${ne(i)} images would settle`:"",a=l=>Number(l.toPrecision(2))===l?ne(l):l.toLocaleString("en-US");return`, so ${a(e)} queries against ${a(t)} images would\
 give ${Ta(s,"false matches")}${o}${c}`}function ot(t,{threshold:e,distinct:s,cases:r}){let n=ks(r).map(({matchRate:h})=>h),i=n.length>0?Nt(n):void 0,{pairs:o,falseMatches:c,rateLowerBound:a,rateUpperBound:l,
scale:f}=s,u=i===void 0?"":`${N(i,1)} of edited copies and `,p=c===0?`none of ${A(o,"pair")} of different images, which only shows that the rate is below ${Rt(l)}`:`${Rt(c/o)} pairs of different image\
s (${Rt(a)} to ${Rt(l)})`.replace("% pairs","% of pairs");return`At ${N(e,1)}, ${w(t)} matches ${u}${p}${f?_p(f):""}.`}function at(t){return t===0?"no false match":`a false-match rate of ${Rt(t)}`}function ct({
misses:t}){return t.length===0?"no edit":ee(t.map(e=>e.case))}function lt({imagesNeeded:t}){return t?`This is an extrapolation: a rate so low takes about ${ne(t)} images to measure.`:""}function Fs(t,{
length:e,distinct:s}){let{lookAlikes:r,misidentified:n,bits:i,closest:o=[]}=s??{},[c]=o,[a]=n?.examples??[],[l]=r?.categories??[];return[c&&`the closest different images are ${w(c.a)} and ${w(c.b)}, a\
t ${N(c.similarity,1)}`,r&&l&&`images of one category average ${N(r.within,1)}, against ${N(r.between,1)} between categories; most alike is ${w(l.name)} at ${N(l.mean,1)}`,n&&a&&`${n.count.toLocaleString(
"en-US")} of ${A(n.copies,"copy","copies")} are nearer to another image than to their own, such as ${w(a.a)} after ${w(a.case)}, to ${w(a.b)}`,i&&`its ${e} bits act as about ${Math.round(i.effective)}\
 independent ones; ${A(i.biased.length,"is","are")} biased and ${A(i.correlatedPairs,"pair is","pairs are")} correlated`].flatMap(u=>u?[`${w(t)}: ${u}.`]:[])}function Bs(t){return Object.entries(t).filter(
s=>s[1].distinct!==void 0).sort(([,s],[,r])=>(r.distinct.advice.recall??0)-(s.distinct.advice.recall??0))}function $a(t,e){let s=Bs(t.hashers),[r]=s;if(!r)return[];let n=a=>a===void 0?"":N(a,1),i=s.map(([a,{distinct:l}])=>({cells:[F(a),n(l.advice.recall),l.advice.threshold===void 0?"none is strict enough":
F(`threshold: ${l.advice.threshold}`),l.advice.recall===void 0?"":nt(ct(l.advice)),...[l.auc,l.equalErrorRate,l.averagePrecision].map(n)]})),{advice:o}=r[1].distinct,c=[`Ranked at ${at(o.target)}. ${lt(
o)}`.trim(),ue(["Hasher","Recall:","Line to commit","Would miss","AUC:","Equal error:","\xB5AP:"],i,e),xe(s.flatMap(([a,l])=>Fs(a,l)),e)];return[xe(s.map(([a,l])=>ot(a,l)),e),it("Thresholds and false \
matches",c.join(`

`))]}function Ea(t,e){let s=Object.entries(t.hashers).map(([r,n])=>{let i=re(t,r,n),c=t.failures.some(l=>l.hasher===r)?"fail":[...i,n.distinct?.outcome].includes("pass")?"pass":"ungated",a=n.version===void 0?
F(r):`${F(r)} ${F(n.version)}`;return Ds(c,[a,st(n),jp(i),ve(n)])});return ue(["","Hasher","Hash","Cases","Different images"],s,e)}function jp(t){return Object.entries({fail:"failed",pass:"passed",ungated:"\
not gated"}).flatMap(([r,n])=>{let i=t.filter(o=>o===r).length;return i>0?[`${i} ${n}`]:[]}).join(", ")||"none"}function Aa({hashers:t},e){let s=Object.entries(t).flatMap(([r,{curves:n}])=>n.map(i=>Ds(
i.outcome,[F(r),F(i.id),Rs(i),Se(i)])));return ue(["","Hasher","Range","Match rate","Breaking point"],s,e)}function Na(t,e){return Object.entries(t.hashers).slice(0,e).map(([s,r])=>{let n=re(t,s,r),i=r.
cases.map(({id:o,test:c,mean:a,min:l,matchRate:f,checks:u},p)=>Ds(n[p],[c===void 0?"":F(c),F(o),...[a,l,f].map(h=>N(h,1)),tt(u,n[p])]));return it(`${On(s)}: ${A(i.length,"case")}`,ue(["","Test","Case",
"Mean:","Min:","Match rate:","Expected"],i,e))})}function Tn(t,e=Number.POSITIVE_INFINITY){let s=Pa(t,Number.POSITIVE_INFINITY);for(let r=1e3;Buffer.byteLength(s)>e&&r>0;)r=Math.floor(r*.7),s=Pa(t,r);return s}function R0(t){return`## \u26A0\uFE0F hashproof co\
uld not run

${Sa(t.slice(0,8e3))}
`}function Pa(t,e){let{outcome:s,headline:r,scope:n}=et(t);return`${[`## ${kn[s]} hashproof: ${r}`,nt(n),...Dp(t,e),...Oa(t,e),...ka(t,e),Ea(t,e),Aa(t,e),...$a(t,e),xe(t.notices,Math.min(e,20)),...Na(
t,e)].filter(Boolean).join(`

`)}
`}function Dp({failures:t,accepted:e},s){let r=i=>xe(i.map(({message:o})=>o),Math.min(s,10));return[...[...new Set(t.map(({kind:i})=>i))].flatMap(i=>[`### Failed: ${i}`,r(t.filter(o=>o.kind===i)),rt[i]]),
...e.length>0?["### Accepted",r(e)]:[]]}var qa=qe(Ma(),1);function Kp(t,e=!1){let{bold:s,dim:r,green:n,red:i,yellow:o}=qa.default.createColors(e),c={pass:n("\u2713"),fail:i("\u2717"),ungated:r("\u2013")},a=[];for(let[g,m]of Object.entries(t.hashers)){let d=m.
cases.reduce((v,{id:k})=>Math.max(v,k.length),16),y=(v,k,$)=>`  ${v} ${q(k).padEnd(d)}  ${$}`,b=v=>v.map(k=>k.padStart(6)).join("  ");a.push(`${s(q([g,m.version??[]].flat().join(" ")))} ${r(`(${st(m)}\
)`)}`),m.cases.length>0&&a.push(r(y(" ","",b(["mean","min","match"]))));let S=re(t,g,m);for(let[v,{id:k,mean:$,min:I,matchRate:O,checks:M}]of m.cases.entries()){let U=S[v],de=b([$,I,O].map(L=>N(L,1)));
a.push(y(c[U],k,`${de}  ${r(tt(M,U))}`))}for(let v of m.curves)a.push(y(c[v.outcome],v.id,`${Rs(v)}  ${Se(v)}`));a.push(y(c[m.distinct?.outcome??"ungated"],"different images",ve(m)),"")}for(let[g,m]of Bs(
t.hashers)){let{advice:d}=m.distinct;if(a.push(q(ot(g,m))),d.threshold===void 0||d.recall===void 0)continue;let y=`matches ${N(d.recall,1)} of copies and would miss ${ct(d)}`;a.push(r(q(`  For ${at(d.
target)}, \`threshold: ${d.threshold}\` ${y}. ${lt(d)}`).trimEnd()))}a.at(-1)&&a.push("");for(let g of t.comparisons){let m=Xe(g).filter(({id:d,verdict:y})=>d===void 0||y!=="unclear");a.push(q(we(g,t)));
for(let{id:d="overall",figure:y,text:b,verdict:S}of m)a.push(`  ${q(d)}, ${y}: ${b} ${(S==="worse"?i:r)(le[S])}`)}a.at(-1)&&a.push("");let l=t.baseline?Ze(t.baseline):[];for(let g of[...l,...t.notices])
a.push(`${o("note")} ${q(g)}`);for(let{message:g}of t.accepted)a.push(`${o("accepted")} ${q(g)}`);for(let{message:g}of t.failures)a.push(`${c.fail} ${q(g)}`);for(let g of new Set(t.failures.map(({kind:m})=>m)))
a.push(r(rt[g]));a.at(-1)&&a.push("");let{outcome:f,headline:u,scope:p}=et(t),h={pass:n("PASS"),fail:i("FAIL"),ungated:o("UNCHECKED")}[f];return`${[...a,`${s(h)}: ${u}. ${q(p)}`].join(`
`)}
`}function Up(t){return t.length===0?`The history is empty.
`:[...new Set(t.flatMap(({hashers:s})=>Object.keys(s)))].map(s=>`${q(s)}

${Yp(t,s)}
`).join(`
`)}var Vp=["mean","matchRate","differentMean","falseMatchRate"];function Yp(t,e){let s=[],r=({hashers:o,status:c})=>JSON.stringify([o[e].fingerprint,o[e].version,c]);for(let o of t.filter(({hashers:c})=>Object.
hasOwn(c,e))){let c=s.at(-1);c&&r(c[0])===r(o)?c.push(o):s.push([o])}let n=s.map((o,c)=>{let{date:a,commit:l="",status:f}=o[0],u=o.at(-1).hashers[e],p=s.slice(0,c).findLast(([g])=>g.status==="pass")?.
at(-1)?.hashers[e],h=Vp.map(g=>{let[m,d]=[u[g],p?.[g]];return m===void 0?"":N(m)+(d===void 0||N(d)===N(m)?"":m>d?" \u25B2":" \u25BC")});return[a.slice(0,10),l.slice(0,7),u.version??"",u.fingerprint.slice(
0,8),`${o.length}`,f,...h].map(q)});return js([["Since","Commit","Version","Model","Runs","Status","Copies","Match rate","Different","False matches"],...n])}import{existsSync as mb}from"node:fs";import{existsSync as ub}from"node:fs";import{statSync as Ry}from"node:fs";import{isDeepStrictEqual as _y}from"node:util";var Ra=.01,_a=.9,_t=_e(G(),{description:"The hashers that this is for; all if left out.",examples:[["pdq"]]}),Oe=t=>E(z(t)),Jp=Q({hashers:E(_t),"min-auc":Oe("The area under the ROC curve."),"max-equal\
-error-rate":Oe("The rate at which misses and false matches are equally common."),"min-recall":Oe("The share of edited copies that match at the target false-match rate."),"min-recall-at-precision":Oe(
"The same at the target precision."),"min-average-precision":Oe("Micro-average precision."),"min-separation":Oe("Mean similarity of edited copies, less that of different images."),"max-misidentified":Oe(
"The share of edited copies that are nearer to another image than to their own."),"max-look-alike-gap":Oe("How far any category's mean similarity may lie above that between categories."),"min-effectiv\
e-bits":E(Re({minimum:0,description:"The effective number of bits."}))},{minProperties:1}),Us=(t,e)=>Pt({minimum:1,description:t,examples:[e]}),Wp=Q({database:Us("Known images that each query is compa\
red with.",1e6),queries:Us("Unrelated images that are looked up.",1e9),"flag-after":E(Us("An account is flagged at this many matching images.",30)),accounts:E(Us("The accounts that share the queries e\
venly.",1e6))},{description:"Estimates the false matches of a system of this size.",examples:[{database:1e6,queries:1e9}],dependencies:{"flag-after":["accounts"],accounts:["flag-after"]}}),La=G({minLength:1}),
ja=Q({"max-false-match-rate":z("The largest share of pairs of different images that may match.",{default:Ra}),extra:E(_e(La,{description:"More images, named as `fixtures` are. They are hashed but not \
edited.",examples:["more-photos"]})),same:E(Le(_e(La),{description:"Groups of views of one item, each a folder, a glob or a list. They are no false matches.",examples:[[["a.jpg","b.jpg"]]]})),"target-\
false-match-rate":E(z("The rate for recall, ranking and threshold advice; `max-false-match-rate` if left out.",{examples:[1e-4]})),"target-precision":z("The precision at which recall is also given.",{
default:_a}),scale:E(Wp),expect:E(_e(Jp,{description:"Limits on each hasher's figures; a list, to give hashers their own.",examples:[{"min-auc":.95}]}))});function jt(t,e,s,r){let n=s===void 0?r:[s].flat();
for(let[i,o]of n.entries())typeof o=="string"&&r.length>0&&!r.includes(o)&&t.report([...e,i],`unknown hasher ${w(o)}. ${D(o,r)}`);return n}function Da(t,e,s){let r=typeof e=="object"?e:{},n=r["max-fal\
se-match-rate"]??Ra,i=[r.expect??[]].flat().flatMap((o,c)=>{let a=Array.isArray(r.expect)?["distinct","expect",c]:["distinct","expect"],l=jt(t,[...a,"hashers"],o.hashers,s),f=Vo.filter(u=>o[u]!==void 0);
return f.length===0&&t.report(a,"this expects nothing. For example, add min-auc: 0.95"),f.map(u=>({expect:u,limit:o[u],line:t.lineOf([...a,u]),hashers:l}))});return{...e?{gate:{limit:n,line:t.lineOf([
"distinct","max-false-match-rate"])}}:{},targetRate:r["target-false-match-rate"]??n,targetPrecision:r["target-precision"]??_a,scale:r.scale,limits:i}}var Ha=qe(yp(),1);import{readFileSync as Gp,statSync as zp}from"node:fs";var En=["match","differ"],Fa=["a","b","expect"],Ba=t=>E(Le(Le(G({minLength:1}),{minItems:2,maxItems:2,examples:[["a.jpg","b.jpg"]]}),{minItems:1,description:t,examples:[[["a.jpg","b.jpg"]]]})),Ka=Q({match:Ba(
"Pairs of files that must match, such as real re-uploads."),differ:Ba("Pairs that must not, such as known collisions and look-alikes."),file:E(G({minLength:1,description:"A CSV file of more pairs, wit\
h the columns a, b and expect.",examples:["pairs.csv"]})),hashers:E(_t)},{minProperties:1,description:"Files that must or must not match.",examples:[{match:[["a.jpg","b.jpg"]]}]});function Ua(t,e,s,r){
if(!s)return[];let n=jt(t,["pairs","hashers"],s.hashers,r),i=En.flatMap(o=>(s[o]??[]).map((c,a)=>{let l=["pairs",o,a];return{paths:c,expect:o,line:t.lineOf(l),complain:f=>t.report(l,f)}}));return i.length===
0&&s.file===void 0&&t.report(["pairs"],'no pair is listed. Add "match", "differ" or "file".'),[...i,...s.file===void 0?[]:Qp(t,e,s.file)].map(o=>({...o,hashers:n}))}function Qp(t,e,s){let r=["pairs","\
file"],n=u=>(t.report(r,u),[]),i=K(e,s);if(!zp(i,{throwIfNoEntry:!1})?.isFile())return n(`there is no file ${w(s)}. Paths are relative to the spec.`);let o=new TextDecoder().decode(Gp(i)).replace(/\r\n?/g,
`
`),a=[",",";","	","|"].map(u=>{let{data:p,errors:h}=Ha.default.parse(o,{delimiter:u,transform:d=>d.trim()}),g=d=>Fa.map(y=>d.findIndex(b=>b.toLowerCase()===y)),m=p.findIndex(d=>!g(d).includes(-1));return{
data:p,errors:h,header:m,columns:g(p[m]??[])}}).find(({header:u})=>u>=0);if(!a)return n(`${w(s)} has no header row. Save it as UTF-8 CSV with the columns ${Fa.join(", ")}.`);let[l]=a.errors;if(l)return n(
`${w(s)}, row ${(l.row??0)+1}: ${l.message}. Check its quotes.`);let f=[...a.data.entries()].filter(([u,p])=>u>a.header&&p.some(Boolean));return f.length===0?n(`${w(s)} lists no pair. Add rows below i\
ts header.`):f.flatMap(([u,p])=>{let h=b=>t.report(r,`${w(s)}, row ${u+1}: ${b}`),[g="",m="",d=""]=a.columns.map(b=>p[b]),y=En.find(b=>b===d.toLowerCase());return g&&m&&y?[{paths:[g,m],expect:y,line:t.
lineOf(r),complain:h}]:(h(g&&m?`"expect" cannot be ${w(d)}. ${D(d,En)}`:'it needs a path under both "a" and "b".'),[])})}var An=.02,Va=Q({tolerance:z("How far a figure may fall below the baseline's.",{default:An}),compatible:E(ce({if:{type:"number"},then:{type:"number",minimum:0,maximum:1,examples:[.99]},else:{enum:["ex\
act",!1]},description:"What stored hashes must survive: `exact`, the share of fixtures that must still match their old hash, or `false`. By default 0.99 for models and embeddings, and `exact` for the \
rest."})),against:E(ce({type:"object",additionalProperties:{type:"string"},description:"Compares hashers of this spec with each other: each key is judged against the hasher that it names.",examples:[{
v2:"v1"}]}))},{description:"How a run is compared with its baseline.",examples:[{tolerance:An}]});function Ya(t,e,s){let r=e,n=typeof r?.against=="object"?Object.entries(r.against??{}):[];for(let[i,o]of n){
let c=["regression","against",i];for(let[a,l]of[[i,"key"],[String(o),"value"]])s.includes(a)||t.report(c,`unknown hasher ${w(a)}. ${D(a,s)}`,l);i===o&&t.report(c,`${w(i)} is compared with itself. Name\
 another hasher.`)}return{tolerance:An,...r,line:t.lineOf(["regression"])}}var Xp=Q({"min-similarity":E(z("Every edited copy is at least this similar to its original.")),"mean-similarity":E(z("The mean over the fixtures is at least this.")),"match-rate":E(z("At least this sh\
are of the edited copies reach the hasher's threshold.")),"max-similarity":E(z("No edited copy is more similar than this: for edits that must change the hash.")),"holds-to":E(Re({description:"With a r\
ange: copies keep matching up to this value. `match-rate` is then the share that must.",examples:[5]}))},{minProperties:1,description:"Limits for each case of the test. Without them it is measured but\
 not gated.",examples:[{"min-similarity":.85}]}),Ja={threshold:E(z("The similarity at or above which two images match.",{examples:[.85]})),version:E(ce({type:["string","number"],description:"This mode\
l's name in reports."}))};function Zp(t,e,s={}){let r=Q({name:E(ce({type:["string","number"],description:"Shown in reports."})),transform:E(ce({...e,description:"A transform, or a list of them applied\
 in turn. A list of values for a parameter makes one case each.",examples:[{jpeg:{quality:60}}]})),preset:E(G({description:"A ready-made list of tests, in place of `transform`.",examples:["everyday"],
...s})),hashers:E(_t),expect:E(Xp)},{oneOf:[{required:["transform"]},{required:["preset"]}],examples:[{transform:"grayscale"}]});return Q({fixtures:_e(G({minLength:1}),{description:'A folder, a file, \
a glob, or a list of them; "!" excludes.',examples:["photos"]}),decode:Ts(Do,{default:"viewer",description:"`viewer`: what a browser shows. `stored`: the file's own samples, as Pillow reads them."}),"\
max-size":E(Pt({minimum:1,description:"Shrinks larger images to this many pixels on their longer side, before anything else.",examples:[1024]})),seed:Pt({default:0,description:"Seeds the random transf\
orms."}),private:E(Ho({description:"Keeps pictures, file names and the hashes of single images out of all output."})),hashers:ce({type:"object",additionalProperties:t,minProperties:1,description:"The \
hashers under test, by name.",examples:[{pdq:{type:"pdq"}}]}),tests:Le(r,{default:[],description:"The edits to try.",examples:[[{transform:"grayscale"}]]}),pairs:E(Ka),regression:E(Va),distinct:ce({...ja,
type:["object","boolean"],default:{},description:"The check that different fixtures do not match. `false` measures without gating.",examples:[{"max-false-match-rate":.01}]})},{title:"hashproof spec",examples:[
{fixtures:"photos",hashers:{pdq:{type:"pdq"}}}]})}var Nn=Zp(pn(),pn());import{statSync as qy}from"node:fs";function Wa(t){return{type:"object",properties:{from:{...t,description:"The weak end."},to:{...t,description:"The strong end."},steps:{type:"integer",minimum:1,maximum:1e3,description:"How many equal \
steps lead from one end to the other. If left out, up to about 20 round ones.",examples:[10]}},required:["from","to"],additionalProperties:!1}}function Pn({from:t,to:e},s){return s>=Math.min(t,e)&&s<=
Math.max(t,e)}function Ga(t,e,s=t.from){let{from:r,to:n,steps:i}=t,o=i?Array.from({length:i-1},(l,f)=>r+(n-r)*(f+1)/i):em(Math.min(r,n),Math.max(r,n),e),c=e?0:Math.min(100,Math.max(0,4-Math.floor(Math.
log10(Math.abs(n-r)))));return[...new Set([r,n,s,...o.map(l=>Number(l.toFixed(c)))])].filter(l=>Pn(t,l)).sort((l,f)=>n>r?l-f:f-l)}function em(t,e,s){let r=Math.max((e-t)/20,s?1:0),n=[1,2,2.5,5,10].map(
i=>i*10**Math.floor(Math.log10(r))).find(i=>i>=r*(1-1e-9)&&(!s||Number.isInteger(i)));return Array.from({length:21},(i,o)=>(Math.ceil(t/n)+o)*n)}var Cn=t=>t.type,Qa=t=>Cn(t)==="array",Mn=t=>Cn(t)==="integer",qn=t=>Cn(t)==="number"||Mn(t),za=(t,e,s)=>({if:t,then:e,else:s});function Xa(t,e){return Array.isArray(e)&&(!Qa(t)||Array.isArray(e[0]))}
var In=new WeakMap;function Za(t){if(!In.has(t)){let e=Object.entries(t.properties).map(([n,i])=>{let{description:o,examples:c,default:a,...l}=i,f={...l,description:o,examples:c??(a===void 0?void 0:[a])},
u=Qa(i)?{type:"array",minItems:1,items:{type:"array"}}:{type:"array"},p=qn(i)?za({type:"object"},Wa(f),f):f,h=za(u,{minItems:1,items:f,examples:f.examples},p);return[n,{...h,description:o,examples:c,...a===
void 0?{}:{default:a}}]}),s=Object.entries(t.properties).filter(([n])=>t.required.includes(n)),r=Object.fromEntries(s.map(([n,i])=>[n,i.examples?.[0]]));In.set(t,{...t,properties:Object.fromEntries(e),
examples:[r]})}return In.get(t)}var Vf=qe(gp(),1),Yf=qe(ds(),1);var Kf;function vt(t,e,s,r){Kf??=new Vf.Ajv({allErrors:!0,verbose:!0,useDefaults:!0,strict:!1,meta:!1,validateSchema:!1,code:{optimize:!1}});let n=Kf.compile(s);if(n(r))return!0;let i=n.errors.filter(
({keyword:c,schemaPath:a})=>c!=="if"&&!a.includes("/oneOf/")),o=new Set;for(let c of i.toSorted((a,l)=>+(a.keyword==="required")-+(l.keyword==="required"))){let a=[...e,...c.instancePath.split("/").slice(
1).map(Ay)];if(c.keyword==="additionalProperties"){let l=c.params.additionalProperty,f=l.includes(":")?"Put a space after the colon.":D(l,Object.keys(c.parentSchema.properties));o.add(c.instancePath+f),
t.report([...a,l],`unknown key ${w(l)}. ${f}`,"key")}else if(c.keyword==="required"){let l=c.params.missingProperty;if(o.has(c.instancePath+D(l,[l])))continue;t.report(a,`${Uf(a)} needs ${w(l)}. ${Jf(
l,c.parentSchema.properties[l])}`,"key")}else t.report(a,`${Uf(a)} ${Iy(c,a)}`)}return!1}function Ay(t){return t.replaceAll("~1","/").replaceAll("~0","~")}function yo(t){return t.map(String).findLast(
e=>!/^\d+$/.test(e))}function Uf(t){let e=yo(t);return e===void 0?t.length===0?"the spec":"this entry":e===String(t.at(-1))?w(e):`an entry of ${w(e)}`}function Ny(t){return(0,Yf.stringify)(t,{collectionStyle:"\
flow",lineWidth:0}).trim()}function Jf(t,e){let s=e.examples?.[0]??e.default??e.enum?.[0];return s===void 0?e.description??"Add it.":`For example, ${t===void 0?"":`${t}: `}${Ny(s)}`}var Py={object:"a \
mapping",array:"a list",string:"text",number:"a number",integer:"a whole number",boolean:"true or false"};function Iy({keyword:t,data:e,params:s,parentSchema:r,message:n},i){let o=r,c=yo(i)===String(i.
at(-1))?yo(i):void 0,a=My(e,o)??Jf(c,o);switch(t){case"type":return`must be ${[o.type].flat().map(f=>Py[f]).join(" or ")}, ${e===null?"but is empty":`not ${go(e)}`}. ${a}`;case"enum":return`cannot be ${go(
e)}. ${D(String(e),o.enum.map(String))}`;case"minimum":case"maximum":case"exclusiveMinimum":case"exclusiveMaximum":return`must be ${Cy(o)}, not ${e}. ${a}`;case"minItems":case"maxItems":case"minLength":case"\
minProperties":return`${o.maxItems?`must list ${o.maxItems} values`:"is empty"}. ${a}`;case"oneOf":return`takes exactly one of ${o.oneOf.map(({required:l})=>w(l[0])).join(" and ")}. ${a}`;case"pattern":
return`cannot be ${go(e)}. ${a}`;case"dependencies":return`has ${w(s.property)}, which only goes with ${w(s.missingProperty)}. Remove it.`;default:return`${n}. ${a}`}}function go(t){return typeof t!="\
object"||t===null?JSON.stringify(t):Array.isArray(t)?"a list":"a mapping"}function Cy({minimum:t,maximum:e,exclusiveMinimum:s,exclusiveMaximum:r}){return t!==void 0&&e!==void 0?`from ${t} to ${e}`:Object.
entries({"at least":t,above:s,"at most":e,below:r}).flatMap(([i,o])=>o===void 0?[]:[`${i} ${o}`]).join(" and ")}function My(t,e){let s=[e.type].flat(),r=/^(-?\d*[.,]?\d+)\s*(%?)$/.exec(String(t));if(!r||
Array.isArray(t)||!(s.includes("number")||s.includes("integer")))return;let n=Number(r[1].replace(",",".")),i=e.maximum??e.exclusiveMaximum??Number.POSITIVE_INFINITY,o=n;return i===100&&n>0&&n<1?o=n*100:
i!==100&&(r[2]||i<=16&&n>i&&n<=200)&&(o=n/100),o=Number(o.toPrecision(12)),o<=i&&o>=(e.minimum??e.exclusiveMinimum??o)&&o!==t?`Write ${o}.`:void 0}var gs=2e4;function ys(t,e,s,r,n){let i;return{chains:Gf({source:t,folder:e,expand:(a,l,f)=>{let u=w(a.parameter),p=g=>(t.report(l,g),[]);if(i)return p(`a test takes one range, and ${u} is a second. G\
ive it a list of values.`);if(a.from===a.to)return p(`the range of ${u} ends where it starts. Write ${a.to}.`);let h=typeof n=="number"?n:void 0;return f&&!Number.isInteger(h??0)?p(`${u} is a whole nu\
mber, so "holds-to" must be one.`):(i=a,Ga(a,f,h))}},s,r),range:i}}function Gf(t,e,s){if(Array.isArray(s)&&s.length===0)return t.source.report(e,"the chain is empty. For example, transform: [grayscale\
, flip]"),[];let r=Array.isArray(s)?s.map((n,i)=>Wf(t,[...e,i],n,i)):[Wf(t,e,s,0)];return Qf(t.source,e,r)}function Wf(t,e,s,r){let{source:n}=t,i=typeof s=="string"?[[s,{}]]:he(s)?Object.entries(s):[],
[o,c]=i;if(!o)return n.report(e,"a transform is a name, or a name with its parameters. For example, { jpeg: { quality: 60 } }"),[];let[a,l]=o,f=typeof s=="string"?e:[...e,a],u=Ge.get(a);if(!u)return n.
report(f,`unknown transform ${w(a)}. ${D(a,[...Ge.keys()])}`,typeof s=="string"?"value":"key"),[];if(c){let[m]=c,d=Ge.has(m)?`To chain them, write a list: [${a}, ${m}].`:`Indent ${w(m)} ${m in u.params.
properties?`under ${w(a)}`:"as a key of the test"}.`;return n.report([...e,m],`a step holds one transform, but ${w(m)} follows ${w(a)}. ${d}`,"key"),[]}if(a==="one-of")return Ly(t,f,l);let p=l??{};if(!vt(
n,[...e,a],Za(u.params),p))return[];let h=Object.entries(p).map(([m,d])=>{let y=u.params.properties[m];return(qn(y)&&he(d)?t.expand({...d,link:r,parameter:m},[...f,m],Mn(y)):Xa(y,d)?d:[d]).map(S=>[m,S])}),
g=Qf(n,f,h).map(m=>({name:a,params:Object.fromEntries(m)}));for(let m of new Set(g.map(d=>u.objection?.(d.params))))m&&n.report(f,m);for(let m of new Set(g.flatMap(d=>u.files?.(d.params)??[])))qy(K(t.
folder,m),{throwIfNoEntry:!1})?.isFile()||n.report([...f,...zf(p,m)??[]],`there is no file ${w(m)}. Paths are relative to the spec.`);return g}function Ly(t,e,s){if(!Array.isArray(s)||s.length===0)return t.
source.report(e,'"one-of" takes a list of transforms. For example, { one-of: [flip, grayscale] }'),[];let r=(i,o)=>(t.source.report(o,'a range cannot stand inside "one-of". Give a list of values to ch\
oose from.'),[]),n=[];for(let[i,o]of s.entries())if(n.push(...Gf({...t,expand:r},[...e,i],o)),n.length>gs)return t.source.report(e,Kr(n.length)),[];return n.length>0?[{name:"one-of",params:{choices:n}}]:
[]}function zf(t,e){if(t===e)return[];for(let[s,r]of typeof t=="object"&&t?Object.entries(t):[]){let n=zf(r,e);if(n)return[s,...n]}}function he(t){return typeof t=="object"&&t!==null&&!Array.isArray(t)}
function Qf(t,e,s){let r=s.reduce((n,{length:i})=>n*i,1);return r>gs?(t.report(e,Kr(r)),[]):r===0?[]:s.reduce((n,i)=>n.flatMap(o=>i.map(c=>[...o,c])),[[]])}function Kr(t){return`this makes ${A(t,"case")}\
, past the limit of ${A(gs,"case")}. Sweep fewer values.`}function jy({type:t,options:e}){return{...e,properties:{type:$s(t),...e.properties,...Ja},required:["type",...e.required??[]]}}function Xf(t,e,s,r){let n=["hashers",s],i=[...be.keys()];if(!he(r)||typeof r.
type!="string"){let h=[r,s].find(g=>be.has(g))??"pdq";t.report(n,`hasher ${w(s)} needs a "type", one of ${i.join(", ")}. For example, { type: ${h} }`,"key");return}let o=be.get(r.type);if(!o){t.report(
[...n,"type"],`unknown hasher type ${w(r.type)}. ${D(r.type,i)}`);return}if(Array.isArray(r.command)&&(r.command=r.command.map((h,g)=>Dy(h,t.typedAt([...n,"command",g])))),!vt(t,n,jy(o),r))return;let{
type:c,threshold:a,version:l,...f}=r,u={name:s,type:c,options:f,folder:e};for(let{key:h,message:g}of o.check?.(f)??[])t.report([...n,...h],g);for(let{key:h,path:g,pattern:m}of Ns(u))if(!(m?Zo(e,g).length>
0:Ry(K(e,g),{throwIfNoEntry:!1})?.isFile())){let y=/^https?:/.test(g)?"A download is written { url, sha256 }.":"Paths are relative to the spec.";t.report([...n,...h],`there is no file ${w(g)}. ${y}`)}
let p=a??o.defaultThreshold(f);if(p===void 0){t.report(n,`hasher ${w(s)} needs a "threshold", because it has no default. For example, threshold: 0.9`,"key");return}return{...u,...a===void 0&&o.kindUnknown?
{bitsOnly:!0}:{},threshold:p,...l===void 0?{}:{version:t.typedAt([...n,"version"])}}}function Dy(t,e){return _y(t,{file:null})?"{file}":e??t}function bo(t){let e=be.get(t)?.options;if(!e||e.required?.
length)return;let s=Object.entries(e.properties).flatMap(([r,n])=>"default"in n?[[r,n.default]]:[]);return{name:t,type:t,options:Object.fromEntries(s),folder:process.cwd()}}import{readFile as nb,stat as ib}from"node:fs/promises";import{dirname as ob,resolve as ab}from"node:path";import{statSync as Gy}from"node:fs";import{posix as zy,relative as Qy,sep as Xy}from"node:path";import{existsSync as Fy}from"node:fs";import{readdir as By,stat as Hy}from"node:fs/promises";import{basename as Ky,join as Uy,relative as Zf,resolve as Vy,sep as eu}from"node:path";var tu=/\.(jpe?g|jpe|jfif|a?png|webp|avifs?|gif|tiff?|svg|hei[cf]|bmp|jxl|jp2|ico|psd|p[bgpn]m|tga|dng)$/i,Yy=/^(readme|licen[cs]e|copying|notice|thumbs\.db$|desktop\.ini$)|\.(txt|md|[ct]sv|json|ya?ml|xmp|xml)$/i;
async function su(t,e,s){let r=new Set,n=new Set,i=new Set;for(let[l,f]of[s].flat().entries()){let{files:u,hidden:p=[],named:h}=await Jy(e,f.replace(/^!/,"")),g=m=>h||tu.test(m);for(let m of u)(f.startsWith(
"!")?n:g(m)?r:i).add(m);for(let m of p)(f.startsWith("!")?n:i).add(m);if(!f.startsWith("!")&&!u.some(g)){let m=Array.isArray(s)?["fixtures",l]:["fixtures"];t.report(m,`found no image at ${w(f)}. Name \
a folder, file or glob, relative to the spec.`)}}t.throwIfReported();let o=l=>[...l].filter(f=>!n.has(f)).map(f=>({file:f,path:Zf(e,f).replaceAll(eu,"/")})).sort((f,u)=>f.path<u.path?-1:1),c=o(r);c.length===
0&&t.report(["fixtures"],'every image is excluded. Add a folder, or drop a "!" entry.'),t.throwIfReported();let a=o(i).filter(({file:l})=>!r.has(l)&&!Yy.test(Ky(l)));return{fixtures:c,passedOver:a.map(
({path:l})=>l)}}async function Jy(t,e){let s=K(t,e),r=await Hy(s).catch(()=>{});if(r?.isFile())return{files:[s],named:!0};let[n,i]=r?["**",s]:[e.replaceAll("\\","/"),t],o=await ge(n,{cwd:i,absolute:!0,
caseSensitiveMatch:!1}),{broken:c=[],hidden:a=[]}=r?await Wy(s):{};return{files:[...o.map(l=>Vy(l)),...c],hidden:a,named:!1}}async function Wy(t){let s=(await By(t,{recursive:!0,withFileTypes:!0})).filter(
n=>tu.test(n.name)&&!n.name.startsWith("._")&&!n.isDirectory()).map(({parentPath:n,name:i})=>Uy(n,i)),r=n=>Zf(t,n).split(eu).some(i=>i.startsWith("."));return{broken:s.filter(n=>!r(n)&&!Fy(n)),hidden:s.
filter(r)}}function ru({paths:t,expect:e,hashers:s}){let r=t.map(n=>zy.join(n.replaceAll("\\","/"),".")).sort();return{digest:W(JSON.stringify([e,r])).slice(0,12),hashers:s}}async function nu(t,e,s){let r=(p,h)=>su(
{...t,report:([,...g],m)=>t.report([...p,...g],m)},e,h),{fixtures:n,passedOver:i}=await r(["fixtures"],s.fixtures),o=s.extra===void 0?void 0:await r(["distinct","extra"],s.extra),c=Zy(n),a=new Map(c.map(
({file:p},h)=>[p,h])),l=p=>a.get(p.file)??a.set(p.file,c.push(p)-1).get(p.file);for(let p of o?.fixtures??[])l({...p,role:"extra"});let f=[];for(let[p,h]of(s.same??[]).entries()){let g=["distinct","sa\
me",p],m=(await r(g,h)).fixtures.flatMap(({file:d})=>a.get(d)??[]);m.length<2&&t.report(g,"this group has fewer than two of the run's images. List a group's files together, as [a.jpg, b.jpg]."),f.push(
m)}let u=s.pairs.map(({paths:p,complain:h,...g})=>{let[m,d]=p.map(y=>{let b=K(e,y);return Gy(b,{throwIfNoEntry:!1})?.isFile()||h(`there is no file ${w(y)}. Paths are relative to the spec.`),l({file:b,
path:Qy(e,b).replaceAll(Xy,"/"),role:"listed"})});return m===d&&h("this pairs a file with itself. Name two files."),{a:m,b:d,...g}});return t.throwIfReported(),f.push(...u.filter(({expect:p})=>p==="ma\
tch").map(({a:p,b:h})=>[p,h])),{fixtures:n,passedOver:[...new Set([...i,...o?.passedOver??[]])],images:c,relations:{same:f,pairs:u}}}function Zy(t){let e=t.map(({path:r})=>r.split("/").slice(0,-1)),s=0;
for(;e.length>0&&e.every(r=>s<r.length&&r[s]===e[0][s]);)s++;return t.map((r,n)=>({...r,category:e[n][s]}))}var _=qe(ds(),1);var xt=class extends T{problems;constructor(e){let s=e.toSorted((n,i)=>n.line-i.line||n.column-i.column),r=s.map(({file:n,line:i,column:o,message:c})=>q(`${n}:${i}:${o}: ${c}`));super([...new Set(r)].
join(`
`)),this.problems=s.filter((n,i)=>r.indexOf(r[i])===i)}},eb={DUPLICATE_KEY:"Remove or rename one of the two.",TAB_AS_INDENT:"Indent with spaces.",TAG_RESOLVE_FAILED:'Put text that starts with "!" in q\
uotes.',BAD_DQ_ESCAPE:"Write paths with forward slashes, or in single quotes.",MULTIPLE_DOCS:'Remove the "---" line.'};function tb(t){return t.replace(/\r(?!\n)/g,`
`).replace(/(?<=^|[:,{[-])[ \u00a0]+/gm,e=>" ".repeat(e.length))}function bs(t,e){let s=new _.LineCounter,r=(0,_.parseDocument)(tb(t),{lineCounter:s,merge:!0,prettyErrors:!1,stringKeys:!0}),n=[],i=(l,f)=>{
let{line:u,col:p}=s.linePos(l);n.push({file:e,line:Math.max(1,u),column:Math.max(1,p),message:f})},o=()=>{if(n.length>0)throw new xt(n)},[c]=[...r.errors,...r.warnings].sort((l,f)=>l.pos[0]-f.pos[0]);
if(c){let f=(/^```/m.test(t)?"Remove the lines that start with ```.":void 0)??eb[c.code]??"Check the indentation, brackets and quotes here.";i(c.pos[0],`not valid YAML: ${c.message.split(/[;\n]/)[0]}.\
 ${f}`)}(0,_.visit)(r,{Alias(l,f){f.resolve(r)||i(f.range[0],'no such anchor. Put text that starts with "*" in quotes.')}}),o();let a;try{a=JSON.parse(JSON.stringify(r.toJS({maxAliasCount:sb})??null))}catch(l){
i(0,`its aliases cannot be expanded (${H(l).split(`
`)[0]}). Write the values out.`)}return o(),{value:a,lineOf:l=>s.linePos(iu(r,l,"key")).line,typedAt(l){let{node:f,found:u}=ou(r,l);return u&&(0,_.isScalar)(f)?f.source:void 0},report:(l,f,u="value")=>i(
iu(r,l,u),f),throwIfReported:o}}var sb=1e4;function iu(t,e,s){let{key:r,node:n,found:i}=ou(t,e),o=!(0,_.isNode)(n)||n.range[0]===n.range[1],c=s==="key"||!i||o?r??n:n;return(0,_.isNode)(c)?c.range[0]:0}
function ou(t,e){let s=i=>(0,_.isAlias)(i)?i.resolve(t):i,r=(i,o)=>{if((0,_.isSeq)(i))return Number(o)in i.items?{node:s(i.items[Number(o)]),found:!0}:void 0;if(!(0,_.isMap)(i))return;let c=i.items.find(
({key:l})=>(0,_.isScalar)(l)&&l.source===String(o));if(c)return{key:c.key,node:s(c.value),found:!0};let a=s(i.items.find(({key:l})=>(0,_.isScalar)(l)&&l.source==="<<")?.value);return((0,_.isSeq)(a)?a.
items:[a]).map(l=>r(s(l),o)).find(Boolean)},n={node:t.contents,found:!0};for(let i of e){let o=r(n.node,i);if(!o)return{...n,found:!1};n=o}return n}function au(t,e,s,r,n){let i=jt(t,[...s,"hashers"],r.hashers,n),o=r.name===void 0?void 0:t.typedAt([...s,"name"])??String(r.name),c={values:r.expect??{},lineOf:h=>t.lineOf([...s,"expect",h])},a=c.values["\
holds-to"],l=h=>{typeof a=="number"&&t.report([...s,"expect","holds-to"],`"holds-to" ${h}`)};if(typeof r.preset=="string")return l("needs a test with one range, and a preset is many tests. Write that \
test out."),rb(t,e,s,r.preset,o,c).map(h=>({...h,hashers:i}));if(!("transform"in r))return[];let f=ys(t,e,[...s,"transform"],r.transform,a),{range:u,chains:p}=f;return u&&!Pn(u,a??u.from)?l(`must lie \
in the range, from ${u.from} to ${u.to}. Change it, or widen the range.`):!u&&p.length>0&&l("needs a parameter that is a range. For example, { rotate: { degrees: { from: 0, to: 45 } } }"),cu(f,o,c).map(
h=>({...h,hashers:i}))}function rb(t,e,s,r,n,i){let o=ia(r);if(!o)return t.report([...s,"preset"],oa(r)),[];let c=bs(o,`preset ${r}`),a=c.value.tests.flatMap((l,f)=>{let u={...l.expect,...i.values},p=ys(
c,e,["tests",f,"transform"],l.transform,u["holds-to"]);return cu(p,[n,l.name].filter(Boolean).join(": ")||r,{...i,values:u})});return c.throwIfReported(),a.map(l=>({...l,preset:r}))}function cu({chains:t,
range:e},s,{values:r,lineOf:n}){let{"holds-to":i,"match-rate":o}=r,c=Yo.flatMap(p=>{let h=p==="match-rate"&&i!==void 0?void 0:r[p];return h===void 0?[]:[{expect:p,limit:h,line:n(p)}]}),a=t.map(p=>({id:ra(
p),...s===void 0?{}:{test:s},steps:p,limits:c}));if(!e)return a;let{link:l,parameter:f}=e,u=new Map;for(let p of a){let{name:h,params:g}=p.steps[l],m=Ge.get(h).units?.[f],d={id:na(p.steps,l,f),parameter:f,
value:g[f],...m?{unit:m}:{},...i===void 0?{}:{holdsTo:{limit:i,line:n("holds-to")}},...i===void 0||o===void 0?{}:{matchRate:o}},y=u.get(d.id)??[];y.some(({id:b})=>b===p.id)||u.set(d.id,[...y,{...p,curve:d}])}
return[...u.values()].flat()}var cb=1<<20;async function Z(t){let e=await ib(t).catch(()=>{});if(!e||e.isDirectory())throw new T(`There is no spec file at ${w(t)}.`);if(e.size>cb)throw new T(`${w(t)} is past a spec's limit of 1 M\
iB.`);return lb(new TextDecoder().decode(await nb(t)),t)}function lb(t,e){let s=bs(t,e),r=ob(ab(e));vt(s,[],fb(s.value),s.value);let n=he(s.value)?s.value:{},i=he(n.hashers)?n.hashers:{},o=Object.entries(
i).flatMap(([y,b])=>Xf(s,r,y,b)??[]),c=[];for(let[y,b]of(Array.isArray(n.tests)?n.tests:[]).entries())if(he(b)&&c.push(...au(s,r,["tests",y],b,Object.keys(i))),c.length>gs){s.report(["tests",y],Kr(c.length));
break}let a=Ya(s,n.regression,Object.keys(i));s.throwIfReported();let{decode:l,seed:f,distinct:u,fixtures:p,pairs:h}=s.value,g=Object.keys(i),m=Da(s,u,g),d={...typeof u=="object"&&u,fixtures:p,pairs:Ua(
s,r,h,g)};return s.throwIfReported(),{file:e,folder:r,decode:l,maxSize:s.value["max-size"],seed:f,private:s.value.private,hashers:o,cases:c,distinct:m,pairs:d.pairs.map(ru),regression:a,findFixtures:y=>nu(
y===void 0?s:{...s,report(){},throwIfReported(){}},y??r,d)}}function fb(t){let e=Object.entries(Nn.properties).map(([s,r])=>{let{default:n,examples:i}=r;return[s,he(t)&&s in t?r:{default:n,examples:i}]});
return{...Nn,properties:Object.fromEntries(e)}}function lu(t){let e=bs(t,"transform"),[s,...r]=ys(e,process.cwd(),[],e.value).chains;return r.length>0&&e.report([],"a sweep or a range makes several im\
ages. Give each parameter one value."),e.throwIfReported(),s}function Ur(t){return typeof t=="string"?t:`image of ${t.length} bytes`}async function fu(t={}){let{setup:e,decode:s,maxSize:r}=await pb(t);await Ps(e,t.log);let n=await Is([e],t),i={decode:t.decode??
s,maxSize:r,seed:0,folder:e.folder},o=async c=>{let a=await Promise.all(c.map(f=>n.run("hashFile",{...i,hashers:[e],input:f,name:Ur(f)}))),l=a.flatMap((f,u)=>"unreadable"in f?[{name:Ur(c[u]),reason:f.
unreadable}]:[]);if(l.length>0)throw Cs(l);return a.flatMap(f=>"hash"in f?[f.hash]:[])};return{hashAll:o,hash:async c=>(await o([c]))[0],close:n.close}}async function ws(t,e={}){let s=await fu(e);try{
return await s.hashAll(t)}finally{await s.close()}}async function pb({hasher:t,spec:e}){let s=bo(t??"pdq"),r=e??(!s&&ub(V)?V:void 0),n=r===void 0?void 0:await Z(r),i=n?.hashers.map(({name:a})=>a)??[];
if(t===void 0&&i.length>1)throw new T(`Say which of the spec's hashers to use: ${ee(i,20)}.`);let o=n?.hashers.find(({name:a})=>a===(t??a))??s;if(o)return{setup:{...o,bitsOnly:!1},decode:n?.decode??"v\
iewer",maxSize:n?.maxSize};if(be.has(t))throw new T(`A hasher of type ${t} needs options. Define it in a spec, and give its name there.`);let c=[...i,...[...be.keys()].filter(a=>bo(a))];throw new T(`U\
nknown hasher ${w(t)}. ${D(t,[...new Set(c)])}`)}var hb=Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle r="48" fill="gray"/></svg>');async function db(t,e={}){let s=a=>typeof a=="string"&&/^(0x)?[\da-f]+$/i.test(a)&&
!mb(a),r=t.filter(a=>!s(a)),n=e.hasher!==void 0||e.spec!==void 0,i=r.length>0||n?await ws(r.length>0?r:[hb],e):[],[o]=i,c=t.map(a=>s(a)?gb(a,o):i.shift());return c.map(a=>c.map(l=>mn(a,l)))}function gb(t,e){
let s=t.toLowerCase().replace(/^0x/,"");if(!e)return{bits:s.length*4,hex:s};if(Uo(e))throw new T(`${w(t)} is a hex hash, but this hasher gives embeddings.`);if(s.length!==e.hex.length||BigInt(`0x${s}`)>>
BigInt(e.bits))throw new T(`${w(t)} is neither a file nor a hash of this hasher's ${e.bits} bits. Name the hasher that made it.`);return{bits:e.bits,hex:s}}import{randomUUID as Jw}from"node:crypto";import{lstatSync as Ww,rmSync as Gw,statSync as zw}from"node:fs";import{mkdir as Qw,readFile as Xw,writeFile as lp}from"node:fs/promises";import{basename as Zw,
dirname as eS,extname as tS,isAbsolute as sS,join as cn,relative as rS,resolve as fp,sep as nS}from"node:path";import{fileURLToPath as iS}from"node:url";function Vr(t){let e=t.flatMap(s=>s.split(/[\s,]+/)).filter(Boolean);return[...new Set(e)].map(s=>{let r=hn.find(n=>n===s);if(!r)throw new T(`Cannot accept ${w(s)}. ${D(s,hn)}`);return r})}import{statSync as bb}from"node:fs";import{readFile as wb}from"node:fs/promises";function uu({decode:t,maxSize:e,seed:s,folder:r},n,{cache:i=!0,jobs:o,log:c}){let a=i?fa(`thumbnails ${la()} ${t} ${e}`):void 0,l=new Map,f=m=>l.get(m)??l.set(m,a?.read(m)??new Map).get(m),u=new Set,p=new Set,
h,g=({sha256:m},{key:d,cacheable:y},b)=>{f(m).set(d,b),y?u.add(m):p.add(d)};return{wants:({path:m,sha256:d},{key:y})=>n.has(m)&&!f(d).has(y),keep:g,adopt(m){h=Promise.resolve(m)},async take(m,d){let{file:y,
path:b,sha256:S}=m,v=f(S),k=d.filter(({key:$})=>!v.has($));if(k.length>0){h??=Is([],{jobs:o,log:c});let $=await h,I=k.map(({steps:M})=>M),O=await $.run("thumbnails",{input:y,name:b,decode:t,maxSize:e,
seed:s,folder:r,chains:I});if("unreadable"in O||O.sha256!==S)throw new T(`${w(b)} changed during the run.`);for(let[M,U]of k.entries())g(m,U,{...O.thumbnails[M],...!U.cacheable&&{preview:!0}})}return d.
map(({key:$})=>v.get($))},async close(){let m=h?.then(({close:d})=>d(),()=>{});for(let d of u)a?.write(d,new Map([...f(d)].filter(([y])=>!p.has(y))));await m}}}var Ot=t=>JSON.stringify([t.path,t.case]);var yb=100,pu=700;function wo(t,e){return ca(t,Math.max(1,Math.floor(yb/(e+1))))}function ae(t,e,s=Number.POSITIVE_INFINITY){return t.flatMap(r=>r.slice(e,s).map(({shots:n},i)=>({shots:n,rank:i}))).sort(
(r,n)=>r.rank-n.rank).map(({shots:r})=>r)}function mu(t,e,s){let{hashers:r,cases:n,gridFixtures:i}=t,o=t.failures.flatMap(({failures:m})=>m.map(d=>d.evidence)),c=r.flatMap(({cells:m})=>m.map(d=>d.worst)),
a=r.flatMap(({distinct:m,listed:d})=>[m?.closest??[],d]),l=r.map(({distinct:m})=>m?.strays??[]),f=m=>[{path:m},...n.map(({id:d})=>({path:m,case:d}))],u=wo(i,n.length),p=new Map,h=s,g=(m,d=!1)=>{for(let y of m){
let b=y.filter(v=>!p.has(Ot(v))&&e(v)!==void 0),S=b.reduce((v,k)=>v+(u.includes(k.path)?0:e(k)),0);if(!(!d&&(S>h||p.size+b.length>pu))){d||(h-=S);for(let v of b.slice(0,pu-p.size))p.set(Ot(v),v)}}};return g(
ae(o,0,1),!0),g(ae(o,1)),g(u.map(f),!0),g([...ae(a,0,2),...ae(c,0,1),...ae(a,2,4),...ae(c,1,3)]),g([...ae(a,4,10),...ae(l,0,3),...ae(c,3,6)]),g([...i.map(f),...ae([...a,...l,...c],0)]),[...p.values()]}var Sb=.035,vb=6e6,xb=25e3;function Yr(t,e,s){let r=Ms(e.filter(({sampled:i})=>i).map(({path:i})=>i)),n=wo(r,new Set(t.cases.map(({id:i})=>i)).size);return{spec:t,images:e,studio:uu(t,new Set(n),s)}}var kt=t=>({
byShot:{},notes:[`No pictures: ${t}`]});async function So(t,e,s){let{sitters:r,notes:n}=await kb(e,s),i=await Ob(e,s.spec),o=t.cases.map(({id:g})=>g).filter(g=>!i.has(g));o.length>0&&n.push(`Not pictu\
red, as the spec no longer makes the same edit: ${A(o.length,"case")} (${ee(o)}).`);let c=Bo(e.fixtures.map(({path:g})=>r.get(g)?.bytes??0))*i.size,a=s.unhurried?Number.POSITIVE_INFINITY:Math.max(vb,c*
Sb),f=mu(t,({path:g,case:m=""})=>i.has(m)&&r.has(g)?r.get(g).bytes+xb:void 0,a),u=new Map,p=[];await Promise.all([...new Set(f.map(({path:g})=>g))].map(async g=>{let m=f.filter(b=>b.path===g),d=r.get(
g),y=await s.studio.take(d,m.map(b=>i.get(b.case??""))).catch(b=>{p.push(H(b))});for(let[b,{jpeg:S,...v}]of(y??[]).entries()){let k=Buffer.from(S).toString("base64");u.set(Ot(m[b]),{data:k,...v,...d.unchecked&&
{preview:!0}})}})),p.length>0&&n.push(`Could not picture ${A(p.length,"image")}. ${p.sort()[0]}`);let h=f.map(Ot).filter(g=>u.has(g));return{byShot:Object.fromEntries(h.map(g=>[g,u.get(g)])),notes:n}}
async function Ob({hashers:t},e){let s=e.cases.map(o=>({...o,hashers:[]})),{variants:r}=await pa({...e,hashers:[],cases:s}),n=new Map(Object.values(t).flatMap(({cases:o})=>o.map(({id:c,signature:a})=>[
c,a]))),i=r.filter(({id:o,signature:c})=>o===""||n.get(o)===c);return new Map(i.map(o=>[o.id,o]))}async function kb({fixtures:t},{images:e,digests:s}){let r=new Map(t.map(({path:a,sha256:l})=>[a,l])),
n=new Map,i=new Set;for(let{path:a,file:l}of e){let f=bb(l,{throwIfNoEntry:!1})?.size,u=s?s.get(a):await Tb(l);f===void 0||u===void 0||(u!==(r.get(a)??u)?i.add(a):n.set(a,{path:a,file:l,sha256:u,bytes:f,
unchecked:!s&&!r.has(a)}))}let o=[...r.keys()].filter(a=>!n.has(a)&&!i.has(a)),c=Object.entries({"changed since the run":[...i],"not at hand":o}).flatMap(([a,l])=>l.length>0?[`Not pictured, as ${a}: ${A(
l.length,"fixture")} (${ee(l)}).`]:[]);return{sitters:n,notes:c}}function Tb(t){return wb(t).then(W,()=>{})}import{createCipheriv as $b,createDecipheriv as Eb,createHash as Ab,createHmac as Nb,hkdfSync as Pb}from"node:crypto";import{readFile as Ib}from"node:fs/promises";var hu=16,xo=12,vo=16,Jr="HASHPROOF_PRIVATE_KEY (in the Action, the input `private-key`)";function Ue({privateKey:t}){let e=(t||process.env.HASHPROOF_PRIVATE_KEY)?.trim()||void 0;if(e&&e.length<hu)throw new T(
`The private key needs at least ${hu} characters. Make one with \`openssl rand -hex 32\`.`);return e}async function Tt(t){let e=[];for(let{file:s}of t){let r=await Ib(s).catch(()=>"");e.push(W(r))}return e}
function Ve(t,e){let s=Ab("sha256").update([...new Set(e)].sort().join()).digest("hex");return t?[t,s]:[s]}var Oo=(t,e)=>Buffer.from(Pb("sha256",t,"hashproof",e,32));function Wr(t,e){let s=Nb("sha256",
Oo(t,"nonce")).update(e).digest().subarray(0,xo),r=$b("aes-256-gcm",Oo(t,"cipher"),s);return Buffer.concat([s,r.update(e),r.final(),r.getAuthTag()])}function Gr(t,e){for(let s of t)try{let r=Eb("aes-2\
56-gcm",Oo(s,"cipher"),e.subarray(0,xo),{authTagLength:vo});return r.setAuthTag(e.subarray(-vo)),Buffer.concat([r.update(e.subarray(xo,-vo)),r.final()])}catch{}}var Cb=["originals","orientations","samples"];function ko(t,e){return Object.fromEntries(Object.entries(t).map(([s,r])=>[s,e(r,s)]))}function du(t,e){let s=(n,i)=>Object.fromEntries(Object.entries(n).
filter(([o])=>Cb.includes(o)===i)),r={digests:t.fixtures.map(({sha256:n})=>n),hashers:ko(t.hashers,n=>s(n,!0))};return{...t,fixtures:t.fixtures.map(n=>({...n,sha256:""})),hashers:ko(t.hashers,n=>({...s(
n,!1),originals:[],samples:[]})),private:!0,sealed:Wr(e,Buffer.from(JSON.stringify(r))).toString("base64")}}function zr({base:t}){return!!(t&&"stored"in t&&t.stored.private)}function Qr(t,e,s){let{base:r,
...n}=t;if(!r||!("stored"in r)||!r.stored.private)return t;let{private:i,sealed:o="",...c}=r.stored,a=Gr(e,Buffer.from(o,"base64"));if(!a){let p=`The baseline (${r.source}) is private, and was sealed \
with other fixtures or another key`;if(s.includes("loosened"))return{...n,notices:[...t.notices,`${p}, so nothing was compared with it.`]};throw new T(`${p}, so nothing can be compared with it. To sta\
rt again from this run, accept "loosened". To keep comparing when fixtures come and go, set ${Jr} for every run.`)}let{digests:l,hashers:f}=JSON.parse(a.toString()),u={...c,fixtures:c.fixtures.map((p,h)=>({
...p,sha256:l[h]??""})),hashers:ko(c.hashers,(p,h)=>({...p,...f[h]}))};return{...t,base:{...r,stored:Wo(u,r.source)}}}import{rmSync as Mb}from"node:fs";import{mkdtemp as qb}from"node:fs/promises";import{tmpdir as Lb}from"node:os";import{join as Rb}from"node:path";async function Ye(t){let e=[];try{return await t(async()=>{let s=await qb(Rb(Lb(),"hashproof-")),r=()=>Mb(s,{recursive:!0,force:!0,maxRetries:3});return e.push(As(r),r),s})}finally{for(let s of e)s()}}import{mkdir as qw,readFile as Lw}from"node:fs/promises";import{basename as _b}from"node:path";var $o="(private)",jb=/"(?:[^"\\\n]|\\.)*"/g,To=String.raw`\.(?:jpe?g|jfif|a?png|webp|avif|gif|tiff?|svg|hei[cf]|bmp)`,Db=new RegExp(String.raw`(?<=")[^"\n]*${To}(?=")|(?<=')[^'\n]*${To}(?=')|(?<![^\s"'])[^\s"']+${To}\b`,
"gi");function gu(t,e){let s=[...new Set(e)],r=String(s.length).length;return new Map(s.map((n,i)=>[n,`${t}-${String(i+1).padStart(r,"0")}`]))}var yu=t=>t.map(({path:e})=>e),Fb=t=>t.flatMap(({category:e})=>e||
[]).sort();function Ss(t,e=""){let s=gu(`${e}fixture`,yu(t)),r=gu("category",Fb(t));return t.map(n=>({...n,path:s.get(n.path),...n.category?{category:r.get(n.category)}:{}}))}function Xr(t){let{base:e}=t,
s=t.notices.map(n=>n.replace(jb,$o));if(!e)return{...t,notices:s};if("live"in e)return{...t,notices:s,base:{live:{...e.live,fixtures:Ss(e.live.fixtures,"base-")}}};let r={...e.stored,fixtures:Ss(e.stored.
fixtures,"base-")};return{...t,notices:s,base:{...e,stored:r}}}function Eo(t,e,s=""){let r=H(t),n=r.replace(/\nIts stderr ends:(\n {2}\| .*)*/g,""),i=yu(Ss(e)),c=e.flatMap(({file:a,path:l},f)=>[a,w(a).
slice(1,-1),l,_b(a)].map(u=>({name:u,alias:i[f]}))).filter(({name:a})=>n.includes(a)).sort((a,l)=>l.name.length-a.name.length);for(let{name:a,alias:l}of c)n=n.replaceAll(a,l);return n=n.replace(Db,a=>s.
includes(a)?a:$o),e.length>0&&(n=n.replace(/[\da-f]{16,}|(?:-?\d[\d.e-]*,\s*){4,}[\d.e-]*/gi,$o)),n===r?t:new T(`${n}
The run is private. For the whole message, run it with --no-private.`)}import{statSync as dw}from"node:fs";import{join as gw,relative as yw}from"node:path";import{existsSync as lw,realpathSync as Et,statSync as fw}from"node:fs";import{basename as Pu,join as Po,relative as uw,sep as pw}from"node:path";import{execFileSync as Bb}from"node:child_process";import{closeSync as Hb,openSync as Kb,readFileSync as Ub,renameSync as Vb}from"node:fs";import{mkdir as Yb}from"node:fs/promises";import{join as bu,relative as Jb,
sep as Wb}from"node:path";async function wu(t,e){let s=h=>t.ask(["rev-parse","--verify","--quiet","--end-of-options",`${h}^{commit}`]),r=await s(e);if(r)return r;let[,n="",i=""]=/^(.*?)((?:[~^]\d*)*)$/.exec(e)??[],o=(await t.run(
["remote"])).split(`
`).filter(Boolean),c=o.find(h=>n.startsWith(`${h}/`)),a=c??(o.includes("origin")?"origin":o[0]);if(!a)throw new T("it is neither a folder with the spec nor a commit of this repository");let l=[...i.matchAll(
/([~^])(\d*)/g)].reduce((h,[,g,m])=>h+(g==="~"&&m?Number(m):1),0),f=await t.run(["rev-parse","--is-shallow-repository"])==="true"?[`--depth=${l+1}`]:[],u=await s(n)??(c?n.slice(c.length+1):n);if(/^[+^-]|[:*]/.
test(u)||!u)throw new T("it does not name a commit");await t.run(["fetch","--quiet","--no-tags","--no-recurse-submodules","--refmap=",...f,"--",a,u]);let p=await s(`FETCH_HEAD${i}`);if(!p)throw new T(
`${w(a)} has no such commit`);return p}async function Su(t,e,s){if(await t.run(["ls-tree","--full-tree",e,"--",s],{GIT_LITERAL_PATHSPECS:"1"}))return s;if(await t.ask(["check-ignore","--",s]))throw new T(
"git ignores the spec, so no commit has it.");let r=async o=>(await t.ask(["diff-tree","-r","-z","-M","--name-status",`--diff-filter=${o}`,e,"HEAD"]))?.split("\0")??[],n=await r("R"),i=n.find((o,c)=>c%
3===1&&n[c+1]===s);if(i)return i;for(let o of(await r("D")).filter(c=>/\.ya?ml$/i.test(c))){let c=await t.run(["cat-file","blob",`${e}:${o}`]);if(/\bfixtures"?:/.test(c)&&/\bhashers"?:/.test(c))return o}}
async function vu(t,e,s){let r=bu(s,"tree");await Yb(r);let n=["core.splitIndex=false","core.fsmonitor=false","filter.lfs.process=","filter.lfs.smudge=","filter.lfs.required=false"];return await t.run(
[...n.flatMap(i=>["-c",i]),"--work-tree",r,"read-tree","--reset","-u","--no-recurse-submodules",e],{GIT_INDEX_FILE:bu(s,"index")}),r}function xu(t,e,s){let r=Jb(e,s).replaceAll(Wb,"/"),n=Kb(`${s}.cont\
ent`,"w",493);try{let{GIT_LFS_SKIP_SMUDGE:i,...o}=t.env;Bb("git",["lfs","smudge","--",r],{cwd:t.cwd,env:o,input:Ub(s),stdio:["pipe",n,"pipe"]})}catch(i){throw new T(`Git LFS could not fetch ${w(r)}: ${H(
i).trim()}`)}finally{Hb(n)}Vb(`${s}.content`,s)}async function Ou(t,e){let s=await t.findFixtures().then(n=>[n],n=>n instanceof xt?Promise.all([e,t.folder].map(t.findFixtures)):Promise.reject(n));return{fixtures:[...new Map(s.flatMap(({fixtures:n})=>n.
map(({path:i,file:o})=>[i,o])))].map(([n,i])=>({path:n,sha256:ua(i)})),coverage:qs(t,s[0])}}import{existsSync as $u,readFileSync as Gb,realpathSync as zb}from"node:fs";import{basename as ku,isAbsolute as Qb,relative as Xb,sep as Zb}from"node:path";import{isDeepStrictEqual as ew}from"node:util";var tw=/^(python|py|ruby|php|perl)[\d.]*(\.exe)?$/i,sw=/\.lock$|^requirements.*\.txt$|^environment\.ya?ml$/i;function Je(t,e){let s=Xb(t,e);return s.split(Zb)[0]!==".."&&!Qb(s)}function No(t,e){let[s,
r]=[t,e].map(n=>$u(n)?Gb(n,"base64"):void 0);return s===r}function Tu(t){let e=Ao(t),s=e.flatMap((r,n)=>{if(n===0)return/[\\/]/.test(r)?[[r,!0]]:[];let i=r.replaceAll(".","/");return e[n-1]==="-m"?[[i,
!0],[`${i}.py`,!0]]:[[r.replace(/^--?[\w-]+=/,""),ea.test(r)||e[n-1]==="run"]]});return[...Ns(t).map(({path:r})=>[r,!1]),...s].filter(([r])=>r&&$u(K(t.folder,r))).map(([r,n])=>({file:zb.native(K(t.folder,
r)),path:r,code:n}))}function Ao({options:{command:t}}){return Array.isArray(t)?t.map(String):[]}function Eu(t,e,{root:s,workTree:r,built:n}){let i=p=>{throw new T(`hasher ${w(t.name)} ${p}.`)},o=Tu(t),
[c]=Ao(t),a=o.filter(({file:p})=>Je(s,p)),l=a.some(({code:p})=>p),f=new Set(Tu(e).map(({file:p})=>p));for(let{file:p,path:h}of o){if(Je(s,p)||l&&h===c)continue;let[g,m]=[f.has(p),Je(r,p)];(n?g&&m:g||m)&&
i(`uses ${w(h)}, which is today's file and not the base's`)}if(!n&&c!==void 0&&!l&&c===Ao(e)[0]&&i("names no program or script of the commit, so it would run today's program"),tw.test(ku(c??""))&&!a.some(
({path:p})=>p===c)&&!(n&&/[\\/]/.test(c))){let p=a.find(({file:h,path:g})=>sw.test(ku(g))&&!No(h,K(e.folder,g)));p&&i(`depends on ${w(p.path)}, which has changed, but would run with today's packages`)}
let{revision:u}=Object(t.options.model);u&&!/^[\da-f]{40}$/.test(u)&&ew(t.options.model,e.options.model)&&i(`takes its model at ${w(u)}, which now names today's. Pin a commit in the spec`)}import{existsSync as rw,mkdirSync as nw,realpathSync as iw,symlinkSync as ow}from"node:fs";import{dirname as Zr,join as $t,relative as Au,sep as aw}from"node:path";var cw=["package.json","package-lock.json","pnpm-lock.yaml","yarn.lock","bun.lock"];function Nu(t,e,s){let r=[Au(e,s)];for(;r.at(-1)&&r.at(-1)!==".";)r.push(Zr(r.at(-1)));if(r.every(n=>cw.every(i=>No(
$t(t,n,i),$t(e,n,i)))))for(let n of r){let[i,o]=[t,e].map(c=>$t(c,n,"node_modules"));if(!rw(o))for(let c of Fo(["*/package.json","@*/*/package.json"],{cwd:i,deep:3})){let a=iw.native($t(i,Zr(c))),l=Au(
t,a),f=Je(t,a)&&!l.split(aw).includes("node_modules"),u=$t(o,Zr(c));nw(Zr(u),{recursive:!0}),ow(f?$t(e,l):a,u,"junction")}}}var Iu=["rev-parse","--show-toplevel","--show-prefix"];async function Cu(t,e,s,r){try{let n=await mw(t,e)??await hw(t,e,s,r);if("absent"in n)return n;let i=await Z(n.specFile).catch(l=>{throw new T(H(
l).replaceAll(n.root+pw,""))}),{findFixtures:o,...c}=i,a=[];for(let l of t.hashers){let f=c.hashers.find(({name:u})=>u===l.name);f&&(Eu(f,l,n),await Mu(f,n),a.push(f))}return!n.built&&a.some(({type:l})=>l===
"module"||l==="command")&&Nu(n.workTree,n.root,c.folder),{source:n.source,spec:c,hashers:a,...await Ou(i,t.folder)}}catch(n){throw n instanceof T?new T(`Cannot take the base from ${w(e)}: ${n.message}\

${ma}`):n}}async function mw(t,e){if(!fw(e,{throwIfNoEntry:!1})?.isDirectory())return;let s=Et.native(e),[r=t.folder,n=""]=(await(await ze(t.folder)).ask(Iu))?.split(`
`)??[],i=Pu(t.file),o=[Po(n,i),uw(".",t.file),i].map(c=>Po(s,c)).find(c=>Je(s,c)&&lw(c));if(o&&Et.native(o)===Et.native(t.file))throw new T("that is the spec under test itself.");return o?{source:`fol\
der ${w(e)}`,root:s,specFile:o,workTree:Et.native(r),built:!0}:void 0}async function hw(t,e,s,r){let[n="",i=""]=(await(await ze(t.folder)).run(Iu)).split(`
`),o=await ze(n,r),c=await wu(o,e),a=`commit ${c.slice(0,7)}`,l=await Su(o,c,i+Pu(t.file));if(l===void 0)return{absent:a};let f=Et.native(await vu(o,c,s));return{source:a,root:f,specFile:Po(f,l),workTree:Et.
native(n),built:!1,fetchLargeFile:u=>xu(o,f,u)}}async function Mu(t,e,s=new Set){try{await Ps(t)}catch(r){if(!(r instanceof Go)||!e.fetchLargeFile||s.has(r.file))throw r;e.fetchLargeFile(r.file),await Mu(
t,e,s.add(r.file))}}var en="No baseline, as on a first run";async function tn(t,{baseline:e,against:s,gitAuth:r,out:n},i){if(e!==void 0&&s!==void 0)throw new T("Give either a baseline or a base to run against, not both.");
if(e!==void 0&&n!==void 0&&yw(e,gw(n,"results.json"))==="")throw new T(`This run would overwrite its own baseline, ${w(e)}. Copy that file elsewhere, or give another output folder.`);if(s!==void 0){let a=await Cu(
t,s,await i(),r);return"absent"in a?{notices:[`${en}: ${a.absent} does not have this spec.`]}:{base:{live:a},notices:[]}}if(e===void 0)return{notices:[]};if(!dw(e,{throwIfNoEntry:!1})?.isDirectory())return{
base:{stored:await Es(e),source:`file ${w(e)}`},notices:[]};let o=(await Qe(e)).findLast(({status:a})=>a==="pass");if(!o)return{notices:[`${en}: the history has no run that passed.`]};let c=`the run o\
f ${o.date.slice(0,10)}${o.commit?` at commit ${o.commit.slice(0,7)}`:""}`;return{base:{stored:await Es(bn(e,o)),source:c},notices:[]}}async function sn(t,e){let{findFixtures:s,...r}=await Z(t.spec??V),n=await s(),{images:i,relations:o,passedOver:c}=n,a={spec:r,relations:o,coverage:qs(r,n),...await tn(r,t,e)};return c.length>0&&a.notices.
push(`Passed over ${A(c.length,"file")} hidden or not named like an image: ${ee(c,10)}.`),{trial:a,images:aa(i,r.cases.length)}}import{existsSync as Aw,statSync as Nw}from"node:fs";import{readFile as Pw}from"node:fs/promises";var qu=12,bw=["fail","pass","ungated"];function Lu(t,e,s,r){let n=re(t,e,s),i=t.comparisons.find(l=>l.hasher===e&&l.against===void 0),o=new Map(i?.cases.map(l=>[l.id,l.changes])),c=new Map((t.private?
[]:s.samples).map(({fixture:l,hashes:f})=>[l,f])),a=new Map;for(let[l,{id:f}]of s.cases.entries())a.set(f,[...a.get(f)??[],l]);return[...a].map(([l,f])=>{let{mean:u,min:p,matchRate:h,similarities:g}=s.
cases[f[0]],m=f.flatMap(S=>s.cases[S].checks),d=bw.find(S=>f.some(v=>n[v]===S)),y=m.filter(({passed:S})=>!S),b=(y.length>0?y:m).some(({expect:S})=>S==="max-similarity");return{case:l,outcome:d,limits:tt(
m,d),mean:u,min:p,matchRate:h,changes:(o.get(l)??[]).map(({figure:S,before:v,after:k,verdict:$})=>({figure:S,before:v,after:k,verdict:$,text:`${qt[S]} ${wn({before:v,after:k})}`,word:le[$]})),mustChange:b,
worst:ww(g,b).map(S=>{let{path:v}=t.fixtures[S];return{shots:[{path:v},{path:v,case:l}],similarity:g[S],apart:b}}),grid:r.map(S=>({similarity:g[S],hex:c.get(S)?.[f[0]]}))}})}function ww(t,e){let s=e?-1:
1,r=(i,o)=>s*t[i]<s*t[o],n=[];for(let i=0;i<t.length;i++)n.length===qu&&!r(i,n.at(-1))||(n.splice(n.findLastIndex(o=>!r(i,o))+1,0,i),n.length=Math.min(n.length,qu));return n}var Sw=["auc","equalErrorRate","averagePrecision","separation"];function Io(t){return{shots:[{path:t.a,case:t.case},{path:t.b}],similarity:t.similarity,apart:!0}}function Ru(t,e){let{distinct:s}=e;if(!s)
return;let{advice:r,outcome:n,falseMatches:i,histograms:o,closest:c,misidentified:a}=s,l=r.recall===void 0?"":`, which would miss ${ct(r)}`,f=r.threshold===void 0?"no threshold is strict enough":`set \
\`threshold: ${r.threshold}\`${l}`;return{outcome:n,text:ve(e),falseMatches:i,sentences:[ot(t,{...e,distinct:s}),`For ${at(r.target)}, ${f}. ${lt(r)}`.trim(),...Fs(t,e)],figures:Sw.flatMap(u=>s[u]===void 0?
[]:[[qt[u],N(s[u],1)]]),advised:r.threshold,histograms:o,closest:c.map(Io),strays:a?.examples.map(Io)??[]}}function _u({pairs:t}){return t.toSorted((e,s)=>Number(e.passed)-Number(s.passed)).map(e=>({...Io(
e),apart:e.expect==="differ",outcome:e.passed?"pass":"fail",text:`must ${e.expect}`}))}function ju(t){return t.split(/("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-f]{4})*"|`[^`"]+`)/u).map((e,s)=>s%2===0?{text:e,literal:!1}:{text:e.startsWith("`")?e.slice(1,-1):JSON.parse(e),literal:!0})}var vw=3;function Fu({failures:t,accepted:e,fixtures:s},r){let n=new Set(s.map(({path:o})=>o)),i=o=>o.map(c=>{let a=r.find(({name:u})=>u===c.hasher),{place:l,evidence:f}=xw(c,a,n);return{...c,place:l,
evidence:f.slice(0,vw)}});return[...[...new Set(t.map(({kind:o})=>o))].map(o=>({title:`Failed: ${o}`,advice:rt[o],failures:i(t.filter(c=>c.kind===o))})),...e.length>0?[{title:"Accepted",failures:i(e)}]:
[]]}function xw({kind:t,case:e,message:s},r,n){let i={hasher:r?.name,section:"changes"};if(!r||t==="loosened")return{place:i,evidence:[]};if(t==="compatibility"){let l=ju(s).filter(({text:f,literal:u})=>u&&
n.has(f));return{place:i,evidence:l.map(({text:f})=>({shots:[{path:f}]}))}}let o=r.cells.find(l=>l.case===e);if(o)return{place:{hasher:r.name,case:o.case},evidence:o.worst};if(t==="regression"){let l=r.
cells.filter(({mustChange:f})=>!f).sort((f,u)=>Du(f)-Du(u));return{place:i,evidence:l.flatMap(({worst:f})=>f.slice(0,1))}}let c={hasher:r.name,section:"pairs"},a=r.listed.find(({outcome:l,shots:f})=>l===
"fail"&&s.includes(`${f.map(({path:u})=>w(u)).join(" and ")} must`));return a?{place:c,evidence:[a]}:{place:t==="distinct"?c:{hasher:r.name,section:"distinct"},evidence:r.distinct?.closest??[]}}function Du({
changes:t,matchRate:e}){return t.length>0?Math.min(...t.map(({before:s,after:r})=>r-s)):e}var Ow=60;function Bu(t,{status:e,hashers:s},r){let n=t.filter(c=>Object.hasOwn(c.hashers,r)).map(({hashers:c,date:a,status:l})=>({...c[r],date:a.slice(0,10),status:l}));if(n.length===0)return[];let i={
...Ls(s[r]),date:"this run",status:e},o=c=>JSON.stringify([c?.fingerprint,c?.version,c?.status]);return[...n.filter((c,a)=>o(c)!==o(n[a+1])),i].slice(-Ow).map(c=>({...c,label:c.version??c.fingerprint.
slice(0,8)}))}function Hu(t,e=[]){let{fixtures:s,baseline:r}=t,n=Object.values(t.hashers),o=(t.private?void 0:n.find(({samples:a})=>a.length>0)?.samples)?.map(({fixture:a})=>a)??Ms([...s.keys()]),c=Object.entries(t.
hashers).map(([a,l])=>{let f=l.metric==="hamming"?l.length:void 0;return{name:a,version:l.version,description:st(l),threshold:l.threshold,bits:f,originals:f&&!t.private?o.map(u=>l.originals[u]):[],cells:Lu(
t,a,l,o),curves:l.curves.map(u=>({...u,text:Se(u)})),distinct:Ru(a,l),listed:_u(l),trend:Bu(e,t,a)}});return{verdict:et(t),failures:Fu(t,c),notices:t.notices,differences:r?Ze(r):[],comparisons:t.comparisons.
map(a=>({hasher:a.hasher,text:we(a,t),movements:Xe(a).map(l=>({...l,word:le[l.verdict]}))})),cases:kw(n),gridFixtures:o.map(a=>s[a].path),hashers:c}}function kw(t){let e=new Map,s=[];for(let{cases:r}of t)
for(let[n,{id:i,test:o}]of r.entries())e.has(i)||s.splice(n===0?0:s.lastIndexOf(r[n-1].id)+1,0,i),e.set(i,e.get(i)??o);return s.map(r=>({id:r,test:e.get(r)}))}import{createHash as Tw}from"node:crypto";var $w=14e6,Ku=t=>`'sha256-${Tw("sha256").update(t).digest("base64")}'`,Co=t=>JSON.stringify(t).replaceAll("<","\\u003c");function Uu(t,e,s){let[r,n]=[s.script,s.style].map(c=>c.replaceAll("\r","")),i=Co(
t);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; img-src data:; script-src ${Ku(r)}; style-src ${Ku(n)}; base-uri 'none'; form-action 'none'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${t.verdict.headline}</title>
<link rel="icon" href="data:,">
<style>${n}</style>
</head>
<body>
<noscript><h1>hashproof: ${t.verdict.headline}</h1><p>The rest needs JavaScript. summary.md has the figures.</p></noscript>
<div id="page"></div>
<script type="application/json" id="view">${i}</script>
<script type="application/json" id="pictures">${Co(Ew(e,$w-Buffer.byteLength(i+r+n)))}</script>
<script>${r}</script>
</body>
</html>
`}function Ew({byShot:t,notes:e},s){let r=Object.entries(t),n=0,i=r.filter(([c,a])=>(n+=Buffer.byteLength(Co([c,{...a,data:""}]))+a.data.length,n<=s)),o=i.length<r.length?[`Left out ${A(r.length-i.length,
"picture")} to keep this file small.`]:[];return{byShot:Object.fromEntries(i),notes:[...e,...o]}}function Iw(t,e={}){return Yu(t,e,async s=>{let r=await Ju(s,t,{...e,unhurried:!0});for(let n of r.notes)e.log?.(n);return r})}function Vu(t,e,s){return Yu(t,{...e,history:Cw(e)},r=>(s?So(r,t,s):Ju(r,
t,e)).catch(n=>kt(H(n))))}function Cw({baseline:t}){return t!==void 0&&Nw(t,{throwIfNoEntry:!1})?.isDirectory()?t:void 0}async function Yu(t,{history:e,pictures:s=!0},r){let n=Hu(t,e===void 0?[]:await Qe(
e)),i=t.private?"the run is private.":s?void 0:"they were switched off.",o=i?kt(i):await r(n),c=a=>Pw(new URL(a,import.meta.url),"utf8");return Uu(n,o,{script:await c("./page.js"),style:await c("./pag\
e.css")})}async function Ju(t,e,s){if(s.spec===void 0&&!Aw(V))return kt(`there is no ${w(V)} here to find the fixtures by. Name the spec with \`--spec\`.`);let{findFixtures:r,...n}=await Z(s.spec??V);
if(n.private)return kt("the spec is private.");let i=await r().catch(f=>f instanceof T?f:Promise.reject(f));if(i instanceof Error)return kt(`the fixtures are not at hand. ${H(i)}`);let{decode:o,maxSize:c,
seed:a}=e.pixels??n,l=Yr({...n,decode:o,maxSize:c,seed:a},i.images,s);return So(t,e,{...l,unhurried:s.unhurried}).finally(l.studio.close)}import{join as Mw}from"node:path";function Wu(t,e,s){let r={"results.json":`${JSON.stringify(t)}
`,"summary.md":Tn(t),"junit.xml":vn(t),"report.html":e};ye(Object.entries(r).map(([n,i])=>[Mw(s,n),i]))}var Gu=()=>import("./chunk-KOQVW4VH.js");async function rn(t,e){let{trial:s,images:r}=await sn(t,e).catch(async n=>{let i=t.spec??V;throw t.private??(await Z(i).catch(()=>{}))?.private?Eo(n,[],await Lw(
i,"utf8").catch(()=>"")):n});return t.out!==void 0&&await qw(t.out,{recursive:!0}),Gu(),s.spec.private=t.private??s.spec.private??!1,s.spec.private?{trial:Xr(s),images:Ss(r),measure:n=>dn(s,n,t).catch(
i=>Promise.reject(Eo(i,r)))}:{trial:s,images:r,measure:(n,i)=>dn(s,n,{...t,studio:i})}}async function nn(t,e,s,r,n){let{conclude:i}=await Gu(),{decode:o,maxSize:c,seed:a}=t.spec,l={...await i(t,e,r),pixels:{
decode:o,...c&&{maxSize:c},seed:a}},f=t.spec.private?du(l,s[0]):l;return r.out!==void 0&&Wu(f,await Vu(f,r,n),r.out),f}async function Mo(t={}){let e=Vr(t.accept??[]);return Ye(async s=>{let{trial:r,images:n,measure:i}=await rn(t,s),o=r.spec.private||zr(r)?Ve(Ue(t),await Tt(n)):[],c=Qr(r,o,e),l=t.out!==void 0&&t.pictures!==
!1&&!r.spec.private?Yr(r.spec,n,t):void 0;try{let f=await i(n,l?.studio),u=new Map(f.rows.map(({path:p,sha256:h})=>[p,h]));return await nn(c,f,o,{...t,accept:e},l&&{...l,digests:u})}finally{await l?.studio.
close()}})}var Rw=["node_modules","site-packages","venv","vendor","dist","build","target","coverage",Os],zu="*.{jpg,jpeg,png,webp,avif,heic,tif,tiff,bmp}";async function qo(t,e){let s=Rw.map(r=>`**/${r}/**`);return(await ge(
`**/${e}`,{cwd:t,ignore:s,caseSensitiveMatch:!1})).sort()}async function Qu(t){let e=new Map;for(let o of await qo(t,zu)){let c=o.split("/").slice(0,-1),a=c[0]??"";e.has(a)||e.set(a,[]),e.get(a).push(
c)}let[s]=[...e.values()].sort((o,c)=>c.length-o.length);if(!s)throw new T("Found no images here. Add a folder of them, or name one with --fixtures.");let r=s[0],n=r.findIndex((o,c)=>s.some(a=>a[c]!==
o)),i=r.slice(0,n<0?void 0:n).join("/");return i===""?zu:i.startsWith("!")?`./${i}`:i}import{existsSync as _w}from"node:fs";import{join as Lo,posix as Xu}from"node:path";var jw={mean:[.485,.456,.406],std:[.229,.224,.225]},Zu=224;async function ep(t,e){await Xo(Lo(t,e),e);let s=await Qo().InferenceSession.create(Lo(t,e),{graphOptimizationLevel:"disabled",intraOpNumThreads:1,
logSeverityLevel:4}),{inputMetadata:r,outputNames:n}=s;await s.release();let[i]=r;if(!i?.isTensor)throw new T("its input is not an image");let o={type:"onnx",model:e},c={},a=`The model takes ${i.type}\
 [${i.shape.join(", ")}].`,l=[".",".."].map(f=>Xu.join(Xu.dirname(e),f,"preprocessor_config.json")).find(f=>!f.startsWith("../")&&_w(Lo(t,f)));if(l)o.preprocessor=l,c.preprocessor=a;else{let{options:f,
guessed:u}=Dw(i.type,i.shape);o.input=f,c.input=u.length>0?`${a} CHECK: it does not state its ${u.join(", ")}; these are the usual ones.`:a}return n.length>1&&(o.output=n.find(f=>/embed|pool|feature/i.
test(f))??n[0],c.output=`CHECK: the embedding is one of ${n.join(", ")}.`),{entry:o,comments:c}}function Dw(t,e){let s=e.map(f=>typeof f=="number"&&f>0?f:void 0),[r,n]=[s[1],s[3]].map(f=>f===1||f===3),
[i,o,c]=(n&&!r?[3,1,2]:[1,2,3]).map(f=>s[f]),a=[c??o??Zu,o??c??Zu],l=t!=="uint8";return{options:{size:a[0]===a[1]?a[0]:a,...r===n&&{layout:"nchw"},...l&&(i===1?{mean:.5,std:.5}:jw)},guessed:[...c&&o?[]:
["size"],...r===n?["layout"]:[],...l?["mean and std"]:[]]}}var tp=qe(ds(),1);var Fw={Recompression:{jpeg:{quality:60}},Thumbnail:{resize:{scale:.5}},Exposure:{brightness:{factor:1.2}},Softening:{blur:{sigma:1}},Reframing:{crop:{amount:.05}},Tilt:{rotate:{degrees:2}}},on={mean:.02,
matchRate:.05,separation:.05},Bw=.5,Hw=1.25,Kw=.01,We=t=>(0,tp.stringify)([t],{collectionStyle:"flow",lineWidth:0,blockQuote:!1}).trim().slice(2,-2),Ro=(t,e)=>Math.max(0,Math.floor((t-e)*100+1e-9)/100);
function _o({fixtures:t,hashers:e,schema:s},r){let n=Object.entries(r?.hashers??{});return`${[`# yaml-language-server: $schema=${s}`,"","# A folder, a glob or a list of them. Each sub-folder is a cate\
gory of look-alikes.",`fixtures: ${We(t)}`,"","hashers:",...e.flatMap(({name:o,entry:c,comments:a})=>[`  ${We(o)}:`,...Object.entries(c).flatMap(([l,f])=>[...a[l]?[`    # ${q(a[l])}`]:[],`    ${l}: ${We(
f)}`])]),"",`# Edited copies must still match. Each limit is a little below what ${A(r?.fixtures.length??0,"image")} gave when this was written.`,"# `hashproof preset` lists ready-made tests.","tests:",
...Object.entries(Fw).flatMap(([o,c],a)=>{let l=[`  - name: ${o}`,`    transform: ${We(c)}`];return r?n.flatMap(([f,{cases:u}])=>[...l,...Uw(f,u[a])]):l}),"",...r?Vw(n):["distinct: false"]].join(`
`)}
`}function Uw(t,{mean:e,matchRate:s}){let r=Ro(s,on.matchRate),n={"mean-similarity":Ro(e,on.mean),...s>=Bw&&{"match-rate":r}};return[`    hashers: ${We([t])}`,`    expect: ${We(n)} # measured ${N(e,1)}\
 and ${N(s,1)}`]}function Vw(t){let e=t.flatMap(([o,{distinct:c}])=>c?[{name:o,...c}]:[]),[s]=e.toSorted((o,c)=>c.falseMatches-o.falseMatches);if(!s)return["# False matches were not measured: that tak\
es at least two different images."];let{falseMatches:r,pairs:n}=s,i=r>0?Hw*r/n:Math.min(Kw,1/n);return["# Different images must stay apart.","distinct:",`  max-false-match-rate: ${Math.min(1,Number(i.
toPrecision(2)))} # measured at most ${r} of ${A(n,"pair")}`,"  # Separation is the mean similarity of edited copies, less that of different images. A collapsed model has none.","  expect:",...e.map(({
name:o,separation:c=0})=>{let a=Math.max(Ro(c,on.separation),Number((c*.75).toPrecision(2)));return`    - ${We({hashers:[o],"min-separation":Math.min(1,a)})} # measured ${N(c,1)}`})]}function sp({cases:t,
distinct:e}){let s=t.flatMap(({similarities:i})=>i).sort((i,o)=>i-o),r=s[Math.floor(s.length*on.matchRate)],n=e&&e.max<r?(e.max+r)/2:Math.max(r,e?.advice.threshold??0);return Math.max(0,Number(n.toFixed(
5)))}var rp=qe(ds(),1);import{posix as Yw}from"node:path";var an=t=>(0,rp.stringify)(t,{lineWidth:0,blockQuote:!1}).trim();function np({action:t,folder:e,lfs:s}){return`${[`name: ${an(`hashproof ${e}`.trim())}`,"","on: pull_request","","permissions:","  cont\
ents: read","","jobs:","  hashproof:","    runs-on: ubuntu-latest","    permissions:","      contents: read","      pull-requests: write # for the comment","    steps:","      - uses: actions/checkout\
@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1","        with:","          persist-credentials: false",...s?["          lfs: true"]:[],`      - uses: ${an(t)}`,...e?["        with:",`          wor\
king-directory: ${an(e)}`]:[],"      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1","        if: always()","        with:","          name: hashproof-report",`     \
     path: ${an(Yw.join(e,Os,"report.html"))}`,"          overwrite: true"].join(`
`)}
`}var ip="OWNER/hashproof@v1",op=3,ap="hashproof.schema.json",cp=t=>Ww(t,{throwIfNoEntry:!1})!==void 0,At=(t,e)=>rS(t,e).replaceAll(nS,"/");async function oS(t={}){let e=fp(t.folder??".");if(!zw(e,{throwIfNoEntry:!1})?.
isDirectory())throw new T(`There is no folder ${w(e)}.`);let s=cn(e,V);if(cp(s))throw new T(`${w(s)} is already there. Move it away to start again.`);let r=[],n=iS(new URL("../schemas/spec.schema.json",
import.meta.url)),i=!At(e,n).startsWith("../")&&!sS(At(e,n)),o=t.fixtures??[await Qu(e)],c={fixtures:o.length===1?o[0]:o,hashers:[],schema:`./${i?At(e,n):ap}`},a=await aS(e,c,t,r),l=new Map([[s,a.text]]);
i||l.set(cn(e,ap),await Xw(n,"utf8")),l.set(...await lS(e,t.action??ip,a.files));let f=[];for(let[u,p]of l){if(cp(u)){r.push(`Left ${w(At(".",u))} as it is.`);continue}await Qw(eS(u),{recursive:!0}),await lp(
u,p,{flag:"wx"}),f.push(At(".",u)),p.includes(ip)&&r.push("In the workflow, replace OWNER by the account that hosts hashproof."),p.includes(" CHECK: ")&&r.push("See the spec's lines marked CHECK: a mo\
del does not state all that it needs.")}return{written:f,notes:r}}async function aS(t,e,s,r){let n=cn(t,`.hashproof-${Jw()}.yml`),i=()=>Gw(n,{force:!0}),o=As(i),c=l=>lp(n,_o({...e,hashers:l})),a=l=>({
name:l,entry:{type:l},comments:{}});try{await c([a("pdq")]);let{fixtures:l}=await(await Z(n)).findFixtures(),f=await cS(t,s,r,async m=>{await c([m]),await ws([l[0].file],{spec:n,log:s.log})}),u=[...f,
a("pdq"),...f.length===0?[a("phash")]:[]],p=()=>c(u).then(()=>Mo({...s,spec:n})),h=await p();for(let{name:m,entry:d}of f)d.threshold=sp(h.hashers[m]);let g=new Map(l.map(({path:m})=>[tS(m),m])).values();
return{text:_o({...e,hashers:u},f.length>0?await p():h),files:[...g,...f.map(({entry:m})=>String(m.model))]}}catch(l){throw l instanceof T?new T(l.message.replaceAll(n,V)):l}finally{o(),i()}}async function cS(t,{
model:e,log:s},r,n){let i=e?.map(c=>At(t,K(t,c)))??await qo(t,"*.onnx"),o=[];for(let c of i){if(!e&&o.length===op){r.push(`Took the first ${op} models. Choose others with --model.`);break}await ta("on\
nxruntime-node",s);let a=Zw(c).replace(/\.onnx$/i,"");for(;a==="pdq"||o.some(l=>l.name===a);)a+="-2";try{let{entry:l,comments:f}=await ep(t,c),u={name:a,entry:{...l,threshold:1},comments:{...f,threshold:"\
The cosine from which two images match, measured on the fixtures."}};await n(u),o.push(u)}catch(l){if(e)throw new T(`Cannot use ${w(c)}: ${H(l)}`);r.push(q(`Left out ${w(c)}: ${H(l)}`))}}return o}async function lS(t,e,s){
let r=await ze(t),n=(await r.ask(["rev-parse","--show-prefix"])??"").replace(/\/$/,""),i=fp(t,await r.ask(["rev-parse","--show-cdup"])??""),o=/: filter: lfs$/m.test(await r.ask(["check-attr","filter",
"--",...s])??""),c=n?`hashproof-${n.replace(/[^\w.-]+/g,"-")}`:"hashproof";return[cn(i,".github/workflows",`${c}.yml`),np({action:e,folder:n,lfs:o})]}import{statSync as mS}from"node:fs";import{mkdir as hS}from"node:fs/promises";import{join as dS}from"node:path";import{readFile as fS}from"node:fs/promises";import{join as uS}from"node:path";import{deserialize as pS,serialize as up}from"node:v8";var pp="**/shard-*-of-*.hashproof",vs=`hashproof shard ${fn.version}
`;async function mp(t,e,s){let r=s===void 0?up(e):Wr(s,up(e)),n=`${vs}${s===void 0?"plain":"sealed"} ${W(r)}
`,i=uS(t,`shard-${e.index}-of-${e.total}.hashproof`);return ye([[i,Buffer.concat([Buffer.from(n),r])]]),i}async function hp(t,e){let s=await fS(t);if(s.toString("utf8",0,vs.length)!==vs)throw new T(`${w(
t)} is not a shard of hashproof ${fn.version}. Use one version for all.`);let r=s.indexOf(`
`,vs.length),n=s.subarray(r+1),[i,o]=s.toString("utf8",vs.length,r).split(" ");if(o!==W(n))throw new T(`${w(t)} is damaged. Run that shard again.`);let c=i==="sealed"?Gr(await e(),n):n;return c&&pS(c)}async function gS(t,e={}){let s=Vr(e.accept??[]),r=await bS(await yS(t),e);wS(r,e.baseline!==void 0);let{trial:n,digests:i,measured:o,total:c}=r[0];if(e.private&&!n.spec.private)throw new T("The shard\
s are not private, so their merge cannot be. Make the shards private too.");let a=e.baseline===void 0?n:await SS(n,e.baseline,e.out),l=a.spec.private||zr(a)?Ve(Ue(e),i):[],f=i.map((u,p)=>r[p%c].measured.
rows[Math.floor(p/c)]);return e.out!==void 0&&await hS(e.out,{recursive:!0}),nn(Qr(a,l,s),{...o,rows:f},l,{...e,accept:s})}async function yS(t){if(t.length===0)throw new T("Name the folders that hold \
the shards.");let e=[];for(let s of t){let n=mS(s,{throwIfNoEntry:!1})?.isDirectory()?await ge(pp,{cwd:s}):[];if(n.length===0)throw new T(`There is no shard in ${w(s)}. Name the output folders of \`run\
 --shard\`.`);e.push(...n.sort().map(i=>dS(s,i)))}return e}async function bS(t,e){let s=async()=>{let i=Ue(e);if(i)return[i];let o=await Ye(c=>sn({spec:e.spec},c)).catch(()=>{});return o?Ve(void 0,await Tt(
o.images)):[]},r,n=[];for(let i of t){let o=await hp(i,()=>r??=s());if(!o)throw new T(`${w(i)} is private, and cannot be opened here. Give the shards and the merge the same ${Jr}, or give the merge th\
e same spec and fixtures.`);n.push({...o,file:i})}return n.sort((i,o)=>i.index-o.index)}function wS(t,e){let s=t[0];for(let[i,o]of t.entries()){let c=Object.keys(s.identity).filter(l=>o.identity[l]!==
s.identity[l]&&!(l==="baseline"&&e));if(o.total!==s.total&&c.unshift("number of shards"),c.length>0)throw new T(`${w(s.file)} and ${w(o.file)} are not shards of one run: they differ in their ${c.join(
", ")}. Run every shard on the same commit, with the same options.`);let a=t[i-1];if(a?.index===o.index)throw new T(`Shard ${o.index}/${o.total} is there twice: ${w(a.file)} and ${w(o.file)}. Give eac\
h once.`)}let r=new Set(t.map(({index:i})=>i)),n=Array.from({length:s.total},(i,o)=>o+1).filter(i=>!r.has(i));if(n.length>0)throw new T(`Missing ${n.length===1?"shard":"shards"} ${n.map(i=>`${i}/${s.total}`).
join(", ")}. See whether every shard ran to its end, and that its folder is among those given.`)}async function SS({base:t,...e},s,r){if(t&&"live"in t)throw new T(`The shards were run against ${t.live.
source}, so the merge takes no other baseline.`);let n=await Ye(c=>tn(e.spec,{baseline:s,out:r},c)),i=[...n.notices,...e.notices.filter(c=>!c.startsWith(en))],o={...e,...n,notices:i};return e.spec.private?
Xr(o):o}var dp=1e4;function vS(t){let[e=0,s=0]=/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(t)?.slice(1).map(Number)??[];if(e<1||e>s||s>dp)throw new T(`${w(t)} is not a shard. Write I/N, such as 2/3, with I from 1 to N \
and N up to ${dp}.`);return{index:e,total:s}}async function xS(t){let{index:e,total:s}=vS(t.shard);return Ye(async r=>{let{trial:n,images:i,measure:o}=await rn(t,r),c=await Tt(i),a=n.spec.private?Ve(Ue(
t),c)[0]:void 0,l=await o(i.filter((y,b)=>b%s===e-1)),{rows:f,...u}=l,{base:p,notices:h,...g}=n,m={fixtures:ln([i,c]),spec:ln(g),baseline:ln(p??null),"hashers or transforms":ln(u)},d=await mp(t.out,{index:e,
total:s,identity:m,trial:n,digests:c,measured:l},a);return{index:e,total:s,file:d,measured:f.length,images:i.length}})}var OS=new Set(["file","folder","source","options"]);function ln(t){let e=JSON.stringify(
t,(s,r)=>OS.has(s)?void 0:r instanceof Map||r instanceof Set?[...r]:r);return W(e)}function kS({index:t,total:e,measured:s,images:r,file:n}){return`Shard ${t}/${e} measured ${s} of ${A(r,"image")} int\
o ${w(n)}. Nothing is judged until the merge.`}async function TS(t,e,s,{seed:r=0,decode:n="viewer",...i}={}){let o=lu(typeof t=="string"?t:JSON.stringify(t)),c=Ur(e),a=await sa([],i,l=>l.run("transform",{input:e,name:c,decode:n,seed:r,folder:process.
cwd(),steps:o,output:s}));if("unreadable"in a)throw Cs([{name:c,reason:a.unreadable}]);ye([[s,a.encoded]])}export{Qe as a,vp as b,xp as c,et as d,vn as e,xn as f,F as g,nt as h,Tn as i,R0 as j,Kp as k,Up as l,xt as m,Z as n,fu as o,ws as p,db as q,Vr as r,Ye as s,Iw as t,Mo as u,oS as v,gS as w,vS as x,xS as y,
kS as z,TS as A};
