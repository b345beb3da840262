import { type Message } from "../../support/message.ts";
/** How to accept failures of these kinds. Empty if one of them cannot be accepted, since the run would still fail. */
export declare function howToAccept(kinds: string[]): Message;
