/** Example families of sets, as a user would type them. The first is small, but needs a swap and has fillers. */
export const SET_EXAMPLES: Readonly<Record<string, string>> = {
  'Six small sets': 'a d\nc d e\nb e\nd f\na b c\nb f g\n',
  'The Fano plane':
    '# Any two lines meet, yet no two points touch them all.\n1 2 3\n1 4 5\n1 6 7\n2 4 6\n2 5 7\n3 4 7\n3 5 6\n',
  'Meeting times':
    '# Each line is the days on which one student is free.\nMon Tue\nMon Thu\nTue Wed Fri\nWed Thu\nFri\nThu Fri\n',
  'The busiest element is a trap':
    '# x touches the most sets, but a, b and c are all that is needed.\na x\na p\nb x\nb q\nc x\nc r\n',
  'Noughts and crosses':
    '# The eight lines of the board. How few marks block them all?\n1 2 3\n4 5 6\n7 8 9\n1 4 7\n2 5 8\n3 6 9\n1 5 9\n3 5 7\n',
};
