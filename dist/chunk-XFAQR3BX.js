import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as s,d as h}from"./chunk-EP44AEAS.js";import{h as l,j as d}from"./chunk-MYMWKKLM.js";import"./chunk-VEULCV6E.js";import"./chunk-2YCM2K3L.js";import"./chunk-IRU67M2C.js";
import"./chunk-TVE5SGZT.js";import"./chunk-EOWDN356.js";import{crc32 as u,deflateSync as w}from"node:zlib";async function b(r,i){let o=l(),{icc:e}=await o(r,{limitInputPixels:s}).metadata(),t=d(),f=new t.HeifDecoder,{log:p}=console;console.log=()=>{};let n=[];try{n=f.decode(r);let a=n.find(({handle:m})=>t.
heif_image_handle_is_primary_image(m)),c=await y(a);return!e||!i?c:o(g(await c.png({compressionLevel:0}).toBuffer(),e),{limitInputPixels:!1})}finally{console.log=p;for(let a of n)a.free();t.heif_context_free(
f.decoder)}}async function y(r){if(!r)throw new Error("libheif finds no picture in it");let[i,o]=[r.get_width(),r.get_height()],e=new Uint8ClampedArray(i*o*4);if(!await new Promise(t=>r.display({width:i,
height:o,data:e},t)))throw new Error("libheif cannot decode it");return h(e,i,o,4)}function g(r,i){let e=Buffer.concat([Buffer.alloc(4),Buffer.from("iCCPicc\0\0"),w(i),Buffer.alloc(4)]);return e.writeUInt32BE(
e.length-12),e.writeUInt32BE(u(e.subarray(4,-4)),e.length-4),Buffer.concat([r.subarray(0,33),e,r.subarray(33)])}export{b as openHeic};
