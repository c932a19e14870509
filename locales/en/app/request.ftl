## Why a request failed, when the server itself gave no reason

request_unreachable = The server cannot be reached.
# $status is an HTTP status, such as 502.
request_unexpected_status = The server answered with status { $status }.
request_unreadable_answer = The server's answer could not be read.
