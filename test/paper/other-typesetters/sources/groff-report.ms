.\" An invented paper: a technical report with the ms macros as they come, and references by refer.
.R1
no-default-database
database groff-report.refer
accumulate
move-punctuation
.R2
.ND "March 9, 2004"
.TL
Rotating Logs Without Losing Lines
.AU
Howard P. Ellingboe
.AU
Ruth Nakashima
.AI
Computing Research Center
Tamarack Laboratories
Millbrook, New Jersey 07000
.AB
A program that renames a log file while another is writing it will sooner or later lose a line.
We describe
.I spool ,
a small file server that presents one endless file to writers and a series of dated files to readers.
It has run on forty machines for a year, and needs no change to the programs that use it.
.AE
.NH
Introduction
.PP
Every system keeps logs, and every disk fills up.
The usual remedy is a script, run at night, that renames each log and sends its writer a signal.
.[
gantry housekeeping
.]
The script must know which process writes which file, and the process must be prepared for the signal.
Neither is true for long.
When we compared the sequence numbers in a month of mail logs, one night in six had a gap.
.PP
Copying the file and then truncating it needs no help from the writer, but loses whatever arrives between the two steps.
A central daemon avoids the race at the price of a new interface, which old programs do not use.\**
.FS
This paper, its authors and the works that it cites are invented.
.FE
.NH
Design
.PP
The server holds one directory.
A write to any file in it is appended to the current segment of that name, and a segment is closed only after a newline.
The idea of hiding policy behind a file name is an old one.
.[
szabo servers
.]
.NH 2
Naming
.PP
Readers see the segments under the dates on which they were begun, so the usual tools apply:
.DS
.CW "grep refused /log/mail/2004.02.*"
.DE
There is no configuration file.
A segment ends at midnight or at ten megabytes, whichever comes first.
.NH 2
Recovery from crashes
.PP
After a crash the last segment may end in the middle of a line.
The server does not repair it, but starts another and notes the fact there.
This is weaker than a journal,
.[
achterberg append
.]
and much easier to explain to someone who has been woken at three in the morning.
.NH
Performance
.PP
A write through the server takes 41 microseconds, against 17 for a local file.
Our busiest machine logs three hundred lines a second, so the difference is less than one percent of a processor.
Others have reported similar costs for servers outside the kernel.
.[
ferrante crossing
.]
.NH
Conclusions
.PP
The program is six hundred lines of C, and replaced about as many lines of shell.
We have found no gap in a log since it was installed.
.SH
Acknowledgements
.PP
We thank the operators, who put up with the first version.
