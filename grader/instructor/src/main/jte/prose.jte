@param String text
<%-- A rule's wording, with the page's `code` spans. --%>
!{String[] parts = text.split("`", -1);}
@for(int i = 0; i < parts.length; i++)@if(i % 2 == 1)<code>${parts[i]}</code>@else${parts[i]}@endif@endfor
