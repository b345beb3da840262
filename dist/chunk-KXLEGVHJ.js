import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as v,b as I,d as N}from"./chunk-HAKUPUGV.js";import{b as P,c as T}from"./chunk-GAOVCWKL.js";import"./chunk-2WIBGGCN.js";import{a as g}from"./chunk-PTRDDGIT.js";import{
a as m}from"./chunk-WCDVIEFT.js";import{d as E}from"./chunk-XCG3HIRY.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";import{createInterface as L}from"node:readline";var l=32<<20,U={PYTHONUNBUFFERED:"1",PYTHONIOENCODING:"utf-8"};function Y([s,...$],b,x){let y=T(process.env,{...x,...U}),e=E(s,$,{cwd:b,env:y,extendEnv:!1,buffer:!1,reject:!1,cleanup:!1}),r=[],u="",i=0,
h=()=>{};e.stdin.on("error",()=>{}),e.stderr.setEncoding("utf8").on("data",t=>u=(u+t).slice(-v)),e.stdout.on("data",t=>{i+=t.length,i>l&&e.kill("SIGKILL")}),L({input:e.stdout}).on("line",t=>{i>l||(t.trim()&&
r.length<2&&r.push(t.trim()),r.length>0&&h())});let d=new Promise(t=>{let f=(n,o)=>{i>l?t(`printed more than ${l>>20} MiB`):t(n===0?void 0:o?`was killed by ${o}`:`exited with status ${n}`)};e.on("exit",
(n,o)=>setTimeout(f,I,n,o)),e.then(({exitCode:n,signal:o,code:H})=>{if(n!==void 0||o)return f(n,o);t(`cannot be started (${H}). Name a program on the PATH, or an executable file by a path such as ./ha\
sh`)})}),c=(t="exited without an answer")=>new m(`${g(s)} ${t}.`),p=()=>{},a;d.then(t=>{a=c(t),p()});let w=()=>{if(r.length>1)throw O(r);return i=0,r.pop()};return{async ask(t){if(r.length>0)throw O(r);
if(a)throw a;return e.stdin.write(`${t}
`),await new Promise((f,n)=>{h=f,p=()=>n(a)}),w()},async result(){e.stdin.end();let t=await d;if(t||r.length===0)throw c(t);return w()},async stop(){return e.kill("SIGKILL"),await d,N("stderr",u)}}}function O(s){
return new m(`it printed more than one line for a file: ${s.map(P).join(", ")}. Send all but the answers to stderr.`)}export{Y as start};
