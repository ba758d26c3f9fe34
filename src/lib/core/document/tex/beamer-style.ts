/** The look of an exported lecture, and the commands that its frames use. */
export const BEAMER_STYLE = String.raw`
% The look. Delete these lines to use a theme of your own.
\usefonttheme[onlymath]{serif}
\setbeamersize{text margin left=6mm, text margin right=6mm}
\setbeamertemplate{navigation symbols}{}
\setbeamertemplate{footline}{\hfill\color{hangman-muted}\insertframenumber\hspace*{3mm}\vskip2mm}
\setbeamertemplate{itemize items}[circle]
\setbeamertemplate{frametitle}{\vskip2.5mm\fitwidth{\strut\insertframetitle}}
\setbeamerfont{frametitle}{series=\bfseries}
\setbeamercolor{normal text}{fg=hangman-ink}
\setbeamercolor{structure}{fg=hangman-ink}
\setbeamercolor{callout}{bg=hangman-shade}

\newcommand{\bigtitle}[1]{\vspace*{16mm}{\huge\bfseries #1\par}\medskip}
\newcommand{\slidetag}[1]{\quad{\normalsize\mdseries\color{hangman-muted}#1}}
\newenvironment{callout}[1]{%
  \par\ifvmode\ifdim\prevdepth>-1000pt\vskip\parskip\fi\fi
  \begin{beamercolorbox}[sep=0.45em, wd=\linewidth, vmode]{callout}\advance\rightskip 0pt plus 1fil \parskip=0.25em
  \ifx\relax#1\relax\else{\bfseries\color{hangman-muted}#1\par}\fi}{\end{beamercolorbox}}

% \definefigure{name}{drawing} keeps a figure, and \showfigure{height}{name} shows it.
\newcommand{\definefigure}[2]{\expandafter\def\csname figure #1\endcsname{#2}}
\newcommand{\showfigure}[2]{%
  \def\shownfigure{#2}\setcounter{layer}{0}%
  \par\nointerlineskip\vbox to #1{\vss\hbox to \linewidth{\hss\csname figure #2\endcsname\hss}\vss}\vskip4pt}

% \layer<2-3>{...} is like \only. TikZ is slow, so the shapes are drawn once, into a box, and copied at later steps.
% Each frame uses the same boxes again, since TeX's memory would not hold them all.
\newcounter{layer}
\newcounter{layerbox}[framenumber]
\newcommand<>{\layer}[1]{\stepcounter{layer}\only#2{%
  \def\layername{layer \thelayer\space of \shownfigure\space in \theframenumber}%
  \ifcsname\layername\endcsname\else
    \stepcounter{layerbox}%
    \ifcsname box \thelayerbox\endcsname\else\expandafter\newbox\csname box \thelayerbox\endcsname\fi
    \expandafter\xdef\csname\layername\endcsname{\csname box \thelayerbox\endcsname}%
    \global\setbox\csname\layername\endcsname=\hbox{#1}%
  \fi\copy\csname\layername\endcsname}}

% \begin{textbox}[largest size]{height} sets its text in the largest type that fits that height.
\newsavebox{\fittedtext}
\newcounter{textboxpauses}
\NewDocumentEnvironment{textbox}{O{\normalsize} m +b}{%
  \setcounter{textboxpauses}{\value{beamerpauses}}%
  \def\settext##1{\setcounter{beamerpauses}{\value{textboxpauses}}%
    \sbox{\fittedtext}{\begin{minipage}[b]{\linewidth}##1\raggedright\parskip=0.55em #3\end{minipage}}}%
  \def\shrinktext##1{\ifdim\dimexpr\ht\fittedtext+\dp\fittedtext\relax>#2\settext{##1}\fi}%
  \settext{#1}\shrinktext\normalsize \shrinktext\small \shrinktext\footnotesize \shrinktext\scriptsize
  \ifdim\dimexpr\ht\fittedtext+\dp\fittedtext\relax>#2
    \sbox{\fittedtext}{\resizebox*{!}{#2}{\usebox{\fittedtext}}}\fi
  \par\nointerlineskip\vbox to #2{\hbox{\usebox{\fittedtext}}\vss}\vskip4pt}{}`;
