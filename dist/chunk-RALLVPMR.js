import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{b as h}from"./chunk-2YCM2K3L.js";import{d as c,e as s,k as f}from"./chunk-IRU67M2C.js";import{h as u}from"./chunk-TVE5SGZT.js";import{inspect as b}from"node:util";var k=["hex","binary","decimal","base64"],$=1<<20,x=n=>new f(s`it answered ${n}`);function I(n){let t={maxStringLength:200,maxArrayLength:8,depth:1,breakLength:Number.POSITIVE_INFINITY};return{kind:"a\
nswer",text:b(n,t)}}var l=n=>/^[01]{32,}$/.test(n)&&n.replaceAll("0","").length>n.length/4,N=n=>/^(0x)?[\da-f]{16,}$/.test(n)||/^[\dA-F]{16,}$/.test(n)&&new Set(n).size>4,E={hex(n){let t=/^(?:0x)?([\da-f]+)$/i.
exec(n)?.[1];return t===void 0?void 0:[t.toLowerCase(),t.length*4]},binary(n){let t=/^(?:0b)?([01]+)$/.exec(n)?.[1];return t===void 0?void 0:[BigInt(`0b${t}`).toString(16),t.length]},decimal:(n,t)=>/^-?\d+$/.
test(n)?[S(BigInt(n),t).toString(16)]:void 0,base64(n){let t=Buffer.from(n,"base64");return t.toString("base64url")===n.replace(/=+$/,"").replaceAll("+","-").replaceAll("/","_")&&t.length>0&&!N(n)?[t.
toString("hex"),t.length*8]:void 0}};function S(n,t){return n>=0n?n:BigInt.asIntN(t,n)===n?BigInt.asUintN(t,n):1n<<BigInt(t)}function R(n,{encoding:t,bits:e}){let r=t??"hex",i=n.trim(),[o,m]=i.length<=
$&&E[r](i,e)||[],g=p=>x(s`${I(n)}, which ${p}.${w(i,r)}`);if(o===void 0)throw g(`is neither a ${r} hash nor a list of numbers`);if(!t&&!e&&l(o))throw g("looks binary");let a=e??m,d=BigInt(`0x${o}`);if(d>>
BigInt(a))throw g(`has more than ${a} bits`);return{bits:a,hex:d.toString(16).padStart(Math.ceil(a/4),"0")}}function w(n,t="hex"){if(/^(None|nil|undefined|)$/.test(n))return s` To decline an image, answer ${c(
"null")}.`;let[e]=[l(n)&&"binary",/^-?\d{9,}$/.test(n)&&"decimal",/^(0x)?[\da-f]{8,}$/i.test(n)&&"hex",/^[\w+/-]{10,}={0,2}$/.test(n)&&/[a-z]/.test(n)&&/[A-Z]/.test(n)&&"base64"].filter(Boolean);return!e||
e===t?[]:s` If it is ${e}, set ${c(`encoding: ${e}`)}${e==="decimal"?s` and ${c("bits")}`:""}.`}var y=36,A=150;function T(n){let t=Object.values(h([...n],e=>e));return t.length>=6&&Math.max(...t)<=.4*
n.length}function H(n,t){let e=[...new Set(n)].map(i=>i.replace(/^0+/,""));return(t??"hex")!=="hex"||e.some(i=>/[a-f]/.test(i))?void 0:e.length>2&&e.every(i=>/^[01]*$/.test(i))&&e.filter(l).length>e.length/
2?"binary":e.filter(T).join("").length>=(t?A:y)?"decimal":void 0}import{stripVTControlCharacters as B}from"node:util";var v=4e3,C=20,F=200,M=/TOKEN|SECRET|PASSW|CREDENTIAL|(^|_)KEY$/i;function K(n,t){let e=B(t).trim();if(!e)return[];for(let[i,o=""]of Object.entries(process.env))M.test(i)&&o.length>=8&&(e=e.replaceAll(
o,"***"));let r=e.split(/\r?\n/).slice(-C);return[{kind:"output",text:`
Its ${n} ends:${r.map(i=>`
  | ${u(i)}`).join("")}`}]}var U=(n,t)=>t?`was killed by ${t}`:`exited with status ${n}`;export{k as a,$ as b,x as c,I as d,R as e,w as f,H as g,v as h,F as i,K as j,U as k};
