// Keep an answer for the newest question, and never one for an older question.

import { post } from "../shared/server.js";

const BLINK_MS = 250; // An answer that comes sooner replaces the old one with no flicker between.
const HUNG_MS = 5000;
const SLOW = "The solver has not answered yet. Its very first start takes a while.";

/** `answer` is to an older question only while `isBusy`, and then for a blink at most. */
export const asking = { answer: {}, isBusy: false };
let newest = null;
let running = Promise.resolve();
let timers = [];

/** `onNews` is called whenever `asking` changes later, with the answer once there is one. */
export async function ask(question, onNews, { again = false } = {}) {
  if (!again && JSON.stringify(question) === JSON.stringify(newest)) return;
  newest = question;
  asking.isBusy = true;
  const meanwhile = (answer, delay) =>
    setTimeout(() => {
      asking.answer = answer;
      onNews();
    }, delay);
  timers.forEach(clearTimeout);
  timers = [meanwhile({}, BLINK_MS), meanwhile({ error: SLOW, isUnanswered: true }, HUNG_MS)];

  // One request at a time, so that quick clicks pile no work on the server. A hung one holds up nothing.
  await running;
  if (question !== newest) return;
  const request = post("/api/advice", question);
  running = Promise.race([request, new Promise((resolve) => setTimeout(resolve, HUNG_MS))]);
  const answer = await request;
  if (question !== newest) return;
  timers.forEach(clearTimeout);
  Object.assign(asking, { answer, isBusy: false });
  onNews(answer);
}
