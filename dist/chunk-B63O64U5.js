import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{d as I,h as N,i as O,j as $,k as H}from"./chunk-RALLVPMR.js";import{a as v}from"./chunk-IOB4YRCL.js";import"./chunk-2YCM2K3L.js";import{e as x,f as b,k as E}from"./chunk-IRU67M2C.js";
import{a as T}from"./chunk-TVE5SGZT.js";import{d as L}from"./chunk-XCG3HIRY.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";import{createInterface as A}from"node:readline";var f=32<<20,D={PYTHONUNBUFFERED:"1",PYTHONIOENCODING:"utf-8"};function q([a,...u],m,U){let k=v(process.env,{...U,...D}),r=L(a,u,{cwd:m,env:k,extendEnv:!1,buffer:!1,reject:!1,cleanup:!1}),t=[],d="",o=0,
n=0,P=!1,c=()=>{};r.stdin.on("error",()=>{}),r.stderr.setEncoding("utf8").on("data",e=>d=(d+e).slice(-N)),r.stdout.on("data",e=>{o+=e.length,o>f&&r.kill("SIGKILL")}),A({input:r.stdout}).on("line",e=>{
o>f||(e.trim()?t.length<2&&t.push(e.trim()):n++,c())});let h=new Promise(e=>{let l=(i,s)=>{o>f?e(`printed more than ${f>>20} MiB`):e(i===0?void 0:H(i,s))};r.on("exit",(i,s)=>setTimeout(l,O,i,s)),r.then(
({exitCode:i,signal:s,code:S})=>{if(i!==void 0||s)return l(i,s);e(`cannot be started (${S}). Name a program on the PATH, or an executable file by a path such as ./hash`)})}),y=(e="exited without an an\
swer")=>new E(`${T(a)} ${e}.`),p;h.then(e=>{p=y(e),c()});let g=()=>{if(t.length>1)throw M(t);return o=0,t.pop()??""},w=async e=>{for(;!e();){if(p)throw p;await new Promise(l=>c=l)}};return{async ask(e){
if(t.length>0)throw M(t);return P||=n>0,r.stdin.write(`${e}
`),await w(()=>t.length>0||n>0&&!P),t.length>0?g():(r.stdin.write(`${e}
`),await w(()=>t.length>0||n>1),t.length===0?([n,o]=[n-2,0],""):(await w(()=>t.length>1),t.pop(),g()))},async result(){r.stdin.end();let e=await h;if(e||t.length+n===0)throw y(e);return g()},async stop(){
return r.kill("SIGKILL"),await h,$("stderr",d)}}}function M(a){let u=b(a.map(I),", "),m="Send all but the answers to stderr.";return new E(x`it printed more than one line for a file: ${u}. ${m}`)}export{q as start};
