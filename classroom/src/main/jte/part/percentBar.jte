@param String length
<svg class="meter" aria-hidden="true"><rect width="${length}" height="100%"></rect></svg>
